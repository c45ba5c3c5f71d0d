# Each tradition has three lists of names. No name is in more than one list.

traditions:
  title: Naming traditions
  each: {text: $name}
  rows:
    - {name: harlish, ancestry: human, is: human}  # sounds old English and Low Countries
    - {name: ovessan, ancestry: human, is: human}  # sounds Romance
    - {name: drevish, ancestry: human, is: human}  # sounds Slavic and Baltic
    - {name: zarvani, ancestry: human, is: human}  # sounds Levantine and Persian
    - {name: oyande, ancestry: human, is: human}  # sounds West African
    - {name: kaveshi, ancestry: human, is: human}  # sounds South Asian
    - {name: dwarf, ancestry: dwarf, is: dwarf}
    - {name: elf, ancestry: elf, is: elf}
    - {name: gnome, ancestry: gnome, is: gnome}
    - {name: halfling, ancestry: halfling, is: halfling}

names-harlish-female:
  title: Harlish female names
  rows: [
    Agnes, Aldith, Aleid, Alison, Amice, Anneke, Annis, Audrey, Averil, Avice, Beatrix, Bertha, Bethan, Betje,
    Brida, Cecily, Cissy, Clemence, Corrie, Dorcas, Dorrit, Edda, Edith, Edwina, Elfrida, Elke, Ellen, Elsbeth,
    Emmot, Estrild, Ethel, Etta, Evelot, Femke, Fenna, Freda, Frieke, Gerda, Gertie, Gillian, Gisela, Godeva,
    Goldith, Griselda, Gunnild, Hanneke, Harriet, Hattie, Hawise, Hedda, Hendrika, Hester, Hilda, Ibbot, Ida, Idony,
    Ilse, Imke, Isbet, Janneke, Jennet, Joan, Jocosa, Jolanda, Judith, Katrien, Kenna, Lettie, Lieke, Linnea,
    Lisbet, Lotte, Lovisa, Mabel, Madge, Maisie, Margery, Marijke, Marit, Maud, Meg, Mieke, Mildred, Mirren, Muriel,
    Nell, Nelleke, Nesta, Osyth, Parnell, Petronel, Philippa, Renske, Rohese, Roswith, Sabeth, Sanne, Saskia,
    Sibley, Sybil, Tamsin, Tibby, Tilda, Trudy, Ursel, Wenna, Wilma, Wilmot, Winifred, Ysolt
    ]

names-harlish-male:
  title: Harlish male names
  rows: [
    Abel, Adelard, Ailwin, Alban, Aldous, Aldred, Alwin, Ansel, Arnold, Aylmer, Baldwin, Barnaby, Bartel, Bastian,
    Bennet, Bertram, Bram, Cedric, Clement, Colman, Conrad, Corin, Cornelis, Crispin, Cuthbert, Diccon, Dunstan,
    Eben, Edgar, Edmund, Edric, Egbert, Elias, Emmet, Everard, Evert, Floris, Fulk, Gamel, Garret, Geert, Gerrit,
    Gervase, Gilbert, Giles, Godfrey, Godwin, Hamon, Harmen, Hendrik, Herbert, Hodge, Hubert, Hugh, Humphrey,
    Ingram, Ivo, Jasper, Jelle, Joost, Joris, Jory, Kenelm, Klaas, Lambert, Lanty, Leofric, Lubbert, Ludo, Maarten,
    Matthis, Menno, Ned, Nicol, Noll, Norbert, Odo, Osbert, Osmund, Osric, Oswin, Otto, Perkin, Piers, Pieter, Ralf,
    Randal, Rayner, Reinout, Roelof, Rutger, Sander, Selwyn, Sewell, Simkin, Symon, Teun, Theobald, Thurstan, Tobin,
    Ulric, Walter, Warin, Wessel, Wilfred, Wilkin, Wim, Wouter, Wybert, Wystan
    ]

names-harlish-family:
  title: Harlish family names
  rows: [
    Ackroyd, Applegarth, Ashby, Ashgrove, Askwith, Attwell, Bagshaw, Bancroft, Barlow, Beekman, Bellamy, Bickley,
    Birtle, Blakeney, Blount, Boddam, Bosworth, Bracewell, Brackley, Brandt, Brinkman, Broome, Budgen, Burrage,
    Cadwell, Catlow, Chadwick, Claes, Cobbold, Colley, Coppard, Cottle, Crake, Cranmer, Cressey, Crowle, Cudlip,
    Dacre, Denholm, Dibden, Dijkman, Dunmow, Durrant, Eckhout, Elphick, Elsworth, Everts, Fairlie, Fenwick, Fitton,
    Follett, Frith, Gadsby, Garrod, Gedney, Goodrich, Gosse, Haddow, Hallam, Harbottle, Haskett, Hatherly, Hebden,
    Hobday, Holbrook, Hoorn, Huxtable, Ibbotson, Inchbald, Ingleby, Ives, Jansen, Jellicoe, Jessop, Kemble, Kersey,
    Kimber, Knapp, Lathom, Leeming, Loomis, Lovell, Ludlam, Maas, Maddern, Marwood, Meakin, Mertens, Mudge,
    Nettleton, Norcott, Nuttall, Oakshott, Oddie, Ormerod, Orrell, Osgood, Pargeter, Pell, Penhale, Pickering,
    Plumtree, Prowse, Quarles, Quennell, Radley, Redfern, Rijken, Roke, Rudge, Sallis, Scrope, Selby, Shadwell,
    Sprague, Stroud, Tarrant, Tasburgh, Tebbutt, Terpstra, Thackray, Thorley, Tolhurst, Tunstall, Udall, Upjohn,
    Varley, Verbeek, Verhoef, Wadlow, Warbeck, Wethered, Whitlock, Wickens, Winslow, Woolcott, Wyck, Yardley,
    Yelland, Zeeman
    ]

names-ovessan-female:
  title: Ovessan female names
  rows: [
    Adela, Alba, Alessa, Amalia, Amparo, Anabela, Antonia, Assunta, Aurelie, Beatriz, Belen, Benedita, Berenice,
    Bianca, Blanca, Camila, Carlota, Carmela, Catalina, Celeste, Chiara, Clarice, Colette, Consuelo, Corinne,
    Cosima, Delfina, Dolores, Domenica, Donata, Elodie, Eloisa, Elvira, Estela, Eulalia, Fabiola, Fausta, Felisa,
    Fiamma, Filippa, Fiorella, Flavia, Fleur, Gaetana, Gemma, Ginevra, Giulia, Graziela, Honorine, Ilaria, Imelda,
    Ines, Isaura, Jacinta, Jimena, Josette, Juana, Lavinia, Leonor, Lidia, Liliane, Lisette, Livia, Loreta, Lucia,
    Luisa, Mafalda, Manon, Marcela, Margaux, Marisol, Marthe, Matilde, Maura, Micaela, Mirella, Nerea, Ninette,
    Noemi, Nunzia, Nuria, Odette, Ofelia, Oriana, Ottavia, Paloma, Paola, Perpetua, Pia, Pilar, Rafaela, Ramona,
    Renata, Rosalba, Rufina, Sabine, Sancha, Serafina, Silvia, Simona, Solange, Soledad, Teresa, Tomasa, Ursula,
    Valeria, Violante, Viviane, Yolande, Zita
    ]

names-ovessan-male:
  title: Ovessan male names
  rows: [
    Abelardo, Adriano, Alonso, Alvaro, Amadeo, Ambrose, Anselmo, Armand, Arnau, Arturo, Augustin, Aurelio, Baltasar,
    Bartolo, Basilio, Beltran, Benoit, Bernat, Blaise, Bruno, Calisto, Carlo, Casimiro, Cesare, Cipriano, Claudio,
    Corrado, Cosimo, Damiano, Diego, Domingo, Donato, Duarte, Eloy, Emilio, Enzo, Ernesto, Esteban, Etienne,
    Fabrizio, Faustino, Federico, Felipe, Fermin, Florian, Fulvio, Gaspar, Gaston, Gennaro, Giacomo, Gilles,
    Gonzalo, Guido, Gustave, Hilario, Honore, Ignacio, Isidro, Jacopo, Jaime, Joaquin, Jordi, Julien, Lazaro,
    Leandro, Lino, Lorenzo, Luc, Luciano, Manolo, Marcel, Massimo, Mateo, Maurizio, Nando, Nestor, Nuno, Octave,
    Paolo, Pascal, Pedro, Piero, Quentin, Quirino, Raimundo, Ramiro, Remy, Renzo, Rocco, Rodrigo, Ruy, Salvio,
    Sandro, Sergio, Silvano, Tadeo, Tancred, Thierry, Tiago, Tomas, Tullio, Ugo, Umberto, Urbano, Valerio, Vasco,
    Vicente, Vito, Xavier, Yves
    ]

names-ovessan-family:
  title: Ovessan family names
  rows: [
    Abrantes, Acosta, Aguilar, Albani, Aldana, Almeida, Amato, Aranda, Arnaud, Avila, Azevedo, Baldini, Barbosa,
    Barreto, Beaumont, Bellandi, Belmonte, Benavides, Bertin, Bettini, Bonnard, Boschi, Brissac, Cabral, Calvo,
    Campana, Cardoso, Carrasco, Casale, Castaner, Cavalli, Cazal, Chabot, Cordero, Corsini, Coutinho, Dalmau,
    Damico, Dauvin, Delorme, Desmarais, Donati, Dufresne, Duval, Esparza, Esteves, Fabbri, Falcone, Fanucci, Farias,
    Fauvel, Ferrand, Figueroa, Fiorini, Fonseca, Fontana, Furtado, Galvan, Garnier, Gaudin, Gentili, Girard,
    Gouveia, Grimaldo, Guerin, Herrera, Hurtado, Ibarra, Izarra, Jourdain, Lacombe, Lagarde, Lanza, Larue, Leclerc,
    Lombardi, Lozano, Machado, Maillard, Manzano, Marchetti, Marot, Medrano, Mendes, Mirande, Montalvo, Morandi,
    Moreau, Nardi, Navarro, Neves, Nogueira, Novelli, Olivares, Orozco, Orsini, Ortega, Pacheco, Pagano, Palomar,
    Pavesi, Peralta, Perrin, Pinheiro, Poulain, Quesada, Quintana, Rabaud, Ravelli, Rebelo, Renard, Ricci, Rivas,
    Roussel, Ruggeri, Sabatini, Salcedo, Santoro, Sarmento, Savary, Segura, Serrano, Sorel, Tavares, Tessier,
    Thibault, Toscani, Trevisan, Ubaldi, Urbina, Valcourt, Valdes, Velasco, Venturi, Verdier, Vidal, Viscardi,
    Zamora, Zanetti, Zurita
    ]

names-drevish-female:
  title: Drevish female names
  rows: [
    Agata, Agnieta, Aldona, Alenka, Anezka, Anka, Audra, Austeja, Baiba, Barbora, Biruta, Blazena, Bogdana, Bojana,
    Bozena, Branka, Bronya, Dagmara, Daina, Dalia, Danica, Danuta, Darya, Dobrava, Dosia, Dragana, Dunya, Dusana,
    Egle, Elzbeta, Gabija, Galina, Gorana, Grazyna, Gruna, Halina, Hanka, Ieva, Ilona, Ilze, Inga, Irena, Ivanka,
    Iveta, Jadwiga, Jarmila, Jasna, Jelena, Jitka, Jolanta, Jurate, Kalina, Kasia, Katya, Ksenia, Larisa, Lenka,
    Libuse, Liga, Ljuba, Ludmila, Marfa, Maryla, Marzena, Milada, Milena, Mirka, Miroslava, Nadya, Nastya, Neringa,
    Nevena, Oksana, Olena, Olga, Pavla, Polina, Radka, Radmila, Raisa, Rasa, Roksana, Rozalia, Ruta, Ruzena, Saule,
    Slavka, Snezana, Sonya, Stana, Svetla, Tamara, Tatya, Tekla, Ulyana, Vaiva, Varvara, Velta, Vera, Vesna, Vilma,
    Vlasta, Wanda, Yelka, Zdenka, Zlata, Zofia, Zora, Zoya, Zuzana
    ]

names-drevish-male:
  title: Drevish male names
  rows: [
    Aivars, Aleksy, Algis, Andris, Anton, Arkady, Arvydas, Blazej, Bogdan, Bohumil, Bolek, Borko, Branko, Bronis,
    Casimir, Cyril, Dainis, Dalibor, Danilo, Darko, Davor, Dmitri, Dobrin, Dragan, Drazen, Dusan, Edvins, Fedor,
    Feliks, Filip, Gavril, Gintas, Gleb, Goran, Grigor, Havel, Ignat, Ilya, Imants, Ivar, Jacek, Janis, Janko,
    Jarek, Jaromir, Jurgis, Juris, Kamil, Karlis, Kazik, Kiril, Kostya, Kuzma, Ladislav, Lazar, Lech, Leszek, Lubos,
    Lukas, Maksim, Marek, Matis, Matvey, Milos, Mirko, Misha, Mladen, Nenad, Nikita, Ojars, Oleg, Ondrej, Osip,
    Ostap, Pavel, Petko, Pranas, Prokop, Radim, Radovan, Rimas, Rodion, Rostik, Rurik, Sava, Semyon, Slavko, Stanko,
    Stepan, Tadas, Taras, Tibor, Timofey, Todor, Uldis, Vaclav, Vadim, Valdis, Vasil, Velimir, Viktor, Vitas,
    Witold, Yakov, Yegor, Yuri, Zbynek, Zigmas, Zlatko, Zoran
    ]

names-drevish-family:
  title: Drevish family names
  rows: [
    Adamek, Antonik, Babich, Balodis, Baran, Bartos, Belik, Benesh, Berzins, Blazek, Bobrov, Bodnar, Borovik,
    Brezina, Bukovac, Burian, Cermak, Chernik, Chudin, Cibulka, Danek, Dobrev, Dolezal, Dragov, Drozd, Dubrov,
    Dudek, Dunaev, Fiala, Filipek, Florek, Gajda, Galkin, Gavrin, Golub, Gorski, Grabar, Grishin, Gurin, Hajek,
    Halasz, Holub, Horak, Hruby, Ilich, Ivanek, Jablonsky, Janda, Jankus, Jelinek, Jurek, Kaminski, Karpov, Kasprak,
    Kazlas, Klimek, Kolar, Komarov, Kopecky, Korda, Koslov, Kostka, Kovach, Kozel, Krall, Krasny, Kubik, Kudrin,
    Kulesh, Lapin, Lasko, Lebedev, Lesnik, Liepa, Lisowski, Lozin, Lukash, Malek, Marinov, Maslov, Matejka, Mazur,
    Medved, Mirsky, Morozov, Mrazek, Nemec, Nesterov, Novak, Novotny, Olenin, Orlik, Ostrov, Ozols, Pavlik, Pekar,
    Petrak, Pokorny, Radich, Rakov, Repin, Rezek, Rudzik, Rybak, Sedlak, Shubin, Sikora, Simkus, Skala, Slavik,
    Smolak, Sobol, Sokol, Sorokin, Stasko, Strelkov, Suvorin, Svoboda, Tarasov, Tesar, Tomsik, Topol, Turek,
    Urbanek, Ushakov, Valenta, Vanags, Vasko, Vesely, Vitols, Volkov, Voronin, Vrabel, Yakush, Zabel, Zaleski,
    Zelenka, Zorich, Zubov, Zukas
    ]

names-zarvani-female:
  title: Zarvani female names
  rows: [
    Abla, Adiba, Afsaneh, Afsun, Alia, Anahita, Anisa, Arezu, Asma, Atefeh, Azadeh, Azar, Aziza, Badia, Bahar, Banu,
    Basma, Behnaz, Bushra, Dalal, Delara, Dima, Donya, Elaheh, Fadia, Farah, Fariba, Farida, Farzaneh, Firuzeh,
    Ghada, Ghazal, Golnar, Golshan, Habiba, Hadiya, Hala, Hanan, Hayat, Hiba, Homa, Huda, Jaleh, Jamila, Jumana,
    Karima, Katayun, Kiana, Laleh, Latifa, Layla, Lina, Lubna, Maha, Mahin, Mahnaz, Mahsa, Mahtab, Malika, Manal,
    Marjan, Maysa, Mehri, Mina, Mitra, Mona, Munira, Nabila, Nadira, Nahid, Najwa, Nasrin, Nawal, Nazanin, Neda,
    Nilufar, Noor, Pari, Parisa, Parvin, Rabia, Rana, Rasha, Reem, Rima, Roshan, Roya, Sabah, Safiya, Sahar, Salma,
    Samira, Setareh, Shadi, Shirin, Simin, Soraya, Suha, Tahira, Tala, Taraneh, Wafa, Widad, Yalda, Yara, Yasmin,
    Zahra, Zarin, Zaynab, Ziba
    ]

names-zarvani-male:
  title: Zarvani male names
  rows: [
    Abbas, Adil, Adnan, Afshin, Akram, Amin, Anwar, Arash, Ardeshir, Arman, Asad, Ayman, Babak, Bahman, Bahram,
    Bashir, Bassam, Behruz, Bilal, Burhan, Daoud, Dara, Ehsan, Esfand, Fadi, Faisal, Faraz, Farhad, Farid, Faruk,
    Fawzi, Firas, Firuz, Fuad, Ghassan, Habib, Hadi, Hakim, Hamid, Hani, Harun, Hashem, Hatim, Hisham, Hormoz,
    Idris, Ilyas, Imad, Iraj, Isam, Jabir, Jalal, Jamil, Jamshid, Javad, Kamal, Kamran, Karim, Kasra, Kaveh, Kayvan,
    Khalil, Kian, Labib, Mahir, Majid, Mansur, Marwan, Mazin, Mehrdad, Milad, Munir, Murad, Nabil, Nadim, Naji,
    Nasir, Navid, Nima, Nizar, Omid, Payam, Peyman, Qasim, Rafik, Rami, Ramin, Rashid, Riyad, Sabri, Salim, Saman,
    Sami, Shahin, Shapur, Siamak, Sohrab, Suhail, Talal, Tarek, Tawfik, Turaj, Wahid, Walid, Yazan, Yunus, Zahir,
    Zaki, Ziad, Zubin
    ]

names-zarvani-family:
  title: Zarvani family names
  rows: [
    Abbasi, Abboud, Afshar, Akhavan, Alavi, Amini, Antoun, Arbab, Ardalan, Arian, Ashkar, Asmar, Ayoub, Azimi,
    Azzam, Badawi, Bagheri, Bahrami, Bakhtiar, Barakat, Baroudi, Bayat, Behzadi, Bishara, Bitar, Boulos, Bustani,
    Dabbagh, Daher, Dajani, Daneshvar, Darvish, Dastan, Dehghan, Douri, Ebadi, Emami, Eskandar, Fakhri, Fallah,
    Farahani, Farhat, Fayad, Forouhar, Ganji, Ghanem, Golzari, Habash, Haddad, Hakimi, Halabi, Hamdan, Hatami,
    Hedayat, Hekmat, Homsi, Hourani, Issawi, Izadi, Jabbour, Jafari, Jahani, Jalali, Jarrar, Javadi, Kanaan, Karami,
    Kashani, Kassab, Kattan, Kaviani, Kazemi, Kermani, Khalaf, Khatib, Khoury, Kiani, Lahoud, Lotfi, Maalouf,
    Madani, Mahdavi, Mansour, Marashi, Masri, Mazandi, Mehran, Mirzai, Moradi, Mualla, Nabavi, Naderi, Nahas,
    Najafi, Najjar, Namdar, Nassar, Nazari, Niknam, Nouri, Pakzad, Parsa, Pirzad, Qabbani, Rahbar, Rahimi, Rastegar,
    Razavi, Rizk, Rouhan, Sabbagh, Sadeghi, Salehi, Saliba, Samaha, Sarraf, Sayegh, Sepehri, Shahidi, Shammas,
    Sharifi, Shirazi, Soltani, Tabari, Tahan, Talebi, Tannous, Tavakol, Touma, Vahedi, Vaziri, Wakim, Yazbek,
    Yazdani, Zaher, Zamani, Zand, Zarrabi, Zayat, Zogby
    ]

names-oyande-female:
  title: Oyande female names
  rows: [
    Abena, Abeni, Abike, Adaeze, Adanna, Adaora, Adjoa, Afia, Afua, Aissata, Akosua, Akua, Alake, Ama, Amaka,
    Aminata, Amoke, Araba, Asabi, Assitan, Awa, Ayoka, Binta, Bintou, Bisi, Bolanle, Bukola, Chiamaka, Chinwe,
    Chioma, Coumba, Dayo, Djeneba, Dzifa, Ebele, Ebun, Efua, Ejiro, Ekaette, Ekua, Enitan, Enyonam, Esi, Fatou,
    Folake, Funke, Funmi, Hadiza, Haoua, Idara, Ifeoma, Ijeoma, Isatu, Iyabo, Jainaba, Jumoke, Kadi, Kadiatu, Kanni,
    Kemi, Khady, Korkor, Kumba, Ladi, Lamisi, Lolade, Maimuna, Mariama, Mawusi, Modupe, Morenike, Mosun, Nafi,
    Ndidi, Ngozi, Nkechi, Nneka, Nnenna, Nyima, Obioma, Odera, Olamide, Omolara, Onyeka, Oumou, Penda, Ramata,
    Ronke, Safi, Salimata, Sanaba, Sefa, Serwa, Simisola, Sira, Sokhna, Talatu, Temi, Tenneh, Titilayo, Tolani,
    Uche, Ugonna, Uju, Wura, Yacine, Yemisi, Yetunde, Yewande, Zalika
    ]

names-oyande-male:
  title: Oyande male names
  rows: [
    Abiodun, Abioye, Adama, Adebayo, Adisa, Afolabi, Akin, Akwasi, Alieu, Amadi, Amadou, Ansu, Ato, Ayinde, Ayodele,
    Azuka, Babacar, Babatunde, Bakary, Bankole, Baye, Biram, Boubacar, Chidi, Chike, Chima, Chinedu, Dauda, Dele,
    Demba, Djibril, Dotun, Ebo, Ebuka, Edem, Efosa, Ejike, Ekene, Ekow, Emeka, Enam, Etim, Femi, Foday, Fode,
    Folarin, Garba, Gbenga, Gora, Idrissa, Ifeanyi, Ikenna, Issaka, Jide, Jojo, Kalu, Kayode, Kebba, Kehinde,
    Kelechi, Kobina, Kodjo, Kofi, Kokou, Komi, Kunle, Kwabena, Kwaku, Kwame, Kwesi, Lamin, Lanre, Lassana, Madi,
    Makan, Malick, Modibo, Momodu, Moussa, Nnamdi, Nonso, Obafemi, Obi, Obinna, Odion, Okey, Olumide, Osaze, Ousman,
    Rotimi, Saliou, Segun, Selorm, Seydou, Sidiki, Sola, Sorie, Sule, Taiwo, Tamba, Tanko, Tayo, Tijan, Tobenna,
    Tunde, Uzoma, Yao, Yemi, Yoro, Zubair
    ]

names-oyande-family:
  title: Oyande family names
  rows: [
    Abara, Abiola, Addo, Adekunle, Adeleke, Adeyemi, Adjei, Adomako, Afolayan, Agbaje, Agyeman, Ajayi, Akande,
    Akinola, Akoto, Akpan, Alabi, Amankwa, Amoah, Ampofo, Anane, Anozie, Ansah, Antwi, Anyanwu, Appiah, Arinze,
    Asamoa, Asante, Awolo, Ayeni, Badu, Bakare, Balogun, Bangura, Bassey, Boakye, Boateng, Bojang, Bonsu, Camara,
    Ceesay, Cisse, Conteh, Coulibaly, Dabo, Danjuma, Danso, Daramola, Darbo, Dembele, Diaby, Diakite, Diarra, Diop,
    Donkor, Doumbia, Duru, Effiong, Egwu, Ekundayo, Ekwueme, Eze, Fadiga, Falade, Fashola, Faye, Fofana, Frimpong,
    Gueye, Gyasi, Ibekwe, Idowu, Ikeji, Jallow, Jatta, Jawara, Kabba, Kamara, Kanu, Kargbo, Keita, Konate, Koroma,
    Kouyate, Kuffour, Ladipo, Lawal, Maiga, Manneh, Mbaye, Mensah, Ndiaye, Njoku, Nkansa, Nwosu, Nyarko, Obasi,
    Obeng, Odukoya, Ofori, Ogunde, Okafor, Okeke, Okonta, Okoro, Oladele, Olaniyi, Onuoha, Opoku, Oppong, Osei,
    Owusu, Oyelaran, Quaye, Sackey, Sagna, Sako, Salako, Sangare, Sanneh, Sanogo, Sarpong, Sesay, Sidibe, Sissoko,
    Sonko, Soyinde, Sylla, Tandia, Tetteh, Toure, Traore, Turay, Ugwu, Umeh, Uzor, Wiredu, Yankah, Yeboah
    ]

names-kaveshi-female:
  title: Kaveshi female names
  rows: [
    Aditi, Ahalya, Amala, Ambika, Amrita, Anandi, Anjali, Anusha, Aparna, Archana, Aruna, Asha, Avani, Bela,
    Bhavani, Bindu, Chameli, Champa, Charu, Chitra, Daksha, Damini, Deepa, Devika, Dhara, Divya, Esha, Gauri,
    Gayatri, Girija, Gomati, Hansa, Harini, Hema, Indu, Ishani, Janaki, Jaya, Jyoti, Kajal, Kamala, Kanta, Kavita,
    Ketaki, Kiran, Kokila, Komal, Kumud, Kusum, Lalita, Lata, Lavanya, Leela, Madhavi, Mala, Malini, Mallika, Manju,
    Meena, Meera, Megha, Mohini, Mukta, Nalini, Namita, Nandini, Neela, Nirmala, Nisha, Padma, Pallavi, Parul,
    Poonam, Prema, Priya, Pushpa, Rachana, Ragini, Rajani, Rekha, Renuka, Revati, Rohini, Rupa, Sadhana, Sarala,
    Sarita, Savita, Seema, Selvi, Shalini, Shanta, Sharada, Shobha, Smita, Sudha, Sujata, Sumitra, Sunita, Tanvi,
    Tulsi, Uma, Urmila, Usha, Vanita, Vasanti, Veena, Vidya, Vimala, Yamini
    ]

names-kaveshi-male:
  title: Kaveshi male names
  rows: [
    Abhay, Ajit, Akash, Amrit, Anand, Anil, Anup, Arun, Arvind, Ashok, Ashwin, Badri, Balram, Basant, Bharat,
    Bhaskar, Bhupen, Bipin, Chandan, Chetan, Chirag, Damodar, Darshan, Deepak, Devan, Dhiren, Eshan, Gautam, Girish,
    Gokul, Gopal, Govind, Harish, Hemant, Hiren, Inder, Ishan, Jagan, Jatin, Jayant, Jeevan, Kailash, Kalyan, Kapil,
    Kartik, Kedar, Keshav, Kishore, Kumar, Kunal, Lalit, Lokesh, Madan, Madhav, Mahesh, Manik, Manoj, Mihir, Mohan,
    Mukund, Murali, Nagesh, Nakul, Nandan, Naresh, Naveen, Nikhil, Nilesh, Nirmal, Nitin, Omkar, Pankaj, Paresh,
    Prabhu, Pradeep, Prakash, Pranav, Pravin, Raghav, Rajan, Rakesh, Ramesh, Ranjit, Ratan, Ravi, Rohit, Sagar,
    Sanjay, Santosh, Satish, Senthil, Shankar, Sharad, Sudhir, Sunil, Suresh, Tarun, Tilak, Tushar, Uday, Umesh,
    Varun, Vasant, Velu, Vijay, Vikram, Vimal, Vinod, Yash, Yogesh
    ]

names-kaveshi-family:
  title: Kaveshi family names
  rows: [
    Acharya, Adiga, Agarwal, Ahuja, Amonkar, Apte, Arora, Awasthi, Bagchi, Bajaj, Bakshi, Banerji, Bansal, Barua,
    Basu, Batra, Bedi, Bhaduri, Bhalla, Bhandari, Bhatia, Bhatt, Bhosle, Biswas, Borkar, Chadha, Chandel, Chatterji,
    Chauhan, Chawla, Chitnis, Dalvi, Damle, Dandekar, Dasgupta, Desai, Deshmukh, Devadiga, Dewan, Dhar, Dhillon,
    Dubey, Dutta, Gadgil, Ganguly, Garg, Gavde, Ghosh, Godbole, Gokhale, Goswami, Goyal, Guha, Gulati, Hazarika,
    Hegde, Iyer, Jadhav, Jaitly, Jhaveri, Joshi, Juneja, Kadam, Kakkar, Kamath, Kapadia, Kapoor, Karnik, Kashyap,
    Kaul, Kelkar, Khanna, Kothari, Kulkarni, Kurup, Lahiri, Limaye, Luthra, Madhok, Mahajan, Majumdar, Malhotra,
    Marathe, Mathur, Mehra, Mehta, Menon, Mishra, Mistry, Mittal, Munshi, Nadkarni, Naidu, Nair, Nambiar, Nanda,
    Narang, Nayak, Pandey, Parekh, Pathak, Patil, Pawar, Perera, Pillai, Pradhan, Puri, Ranade, Rao, Rawat, Reddy,
    Sahni, Saini, Sanyal, Sarin, Sarkar, Saxena, Sethi, Shenoy, Shetty, Shinde, Shukla, Sinha, Solanki, Sood, Suri,
    Talwar, Tandon, Thakur, Tiwari, Trivedi, Uppal, Vaidya, Varma, Vohra, Vyas, Wadia, Wagle, Walia, Zaveri
    ]

names-dwarf-female:
  title: Dwarf female names
  rows: [
    Arnbera, Asgerd, Audhild, Bergit, Bodil, Brynja, Dagna, Dagrun, Drifa, Eydis, Frodny, Geirny, Gerthrud, Grima,
    Gudda, Gunnvor, Haldis, Hallbera, Herdis, Hildrun, Hrodny, Ingrun, Jorunn, Katla, Kolga, Korla, Magnild, Modda,
    Norna, Oddny, Olrun, Ragna, Rannveig, Runa, Signy, Skalda, Solveg, Steinunn, Svala, Thordis, Thurid, Torva,
    Ulfrun, Valdra, Yrsa
    ]

names-dwarf-male:
  title: Dwarf male names
  rows: [
    Agnar, Arnulf, Asmund, Bardi, Bersi, Bodvar, Bolli, Brodd, Brokkar, Dagfinn, Egil, Eindrid, Finnvid, Frodi,
    Gardar, Geirmund, Gizur, Gorm, Grettir, Hakon, Haldor, Hamund, Hegg, Hrolf, Ingolf, Jorund, Ketil, Kolbein,
    Kormak, Lodin, Mord, Njal, Oddvar, Orm, Ozur, Ragnvald, Runolf, Skafti, Steinar, Thrand, Torkel, Ulfar, Vemund,
    Vigfus, Yngvar
    ]

names-dwarf-family:
  title: Dwarf family names
  rows: [
    Ambervein, Anvilgard, Ashdelve, Barrowdun, Blackadit, Brassholm, Brimdal, Coalbrand, Coldseam, Copperlode,
    Cragholm, Darkadit, Deepwinze, Delvane, Dolmgard, Dunhammar, Durnhold, Emberdal, Farlode, Feldgrim, Flintgard,
    Forsgrim, Gabbrock, Galdrum, Grimsdal, Grundvik, Hallgrim, Hammarsk, Hardlode, Highstope, Ironmoor, Jarnberg,
    Jarnvik, Karsten, Kettlerud, Kilnholm, Kolgrund, Leadbeck, Lodestrom, Longadit, Malmgren, Mardrum, Nordelve,
    Oreholt, Orrgrim, Quarndon, Redwinze, Rimstad, Rustvik, Saltdelve, Skarnholt, Slatebeck, Stenmark, Stollberg,
    Tinbrand, Torgrund, Undervik, Varnhold, Yarngrim, Zinkdal
    ]

names-elf-female:
  title: Elf female names
  rows: [
    Aelith, Aerune, Aleneth, Althaea, Amariel, Anwyn, Avelune, Caelia, Ceriel, Cirael, Delwen, Eilune, Eirwen,
    Elisane, Elowen, Emerai, Enneth, Faelin, Fianel, Halwen, Ianthe, Ilvane, Imrael, Iolwen, Ithrel, Laerith,
    Liriel, Lysane, Maelis, Meliane, Miravel, Naeve, Nerith, Nimeth, Oriel, Rhiwen, Saelith, Sefira, Sirael, Sylwen,
    Taliel, Ulwen, Vaelis, Yllia, Yseune
    ]

names-elf-male:
  title: Elf male names
  rows: [
    Aedrin, Aeron, Alvaren, Amrel, Arvel, Athelin, Belenor, Caelen, Cathael, Corvael, Cyrael, Daelin, Deverel,
    Eirian, Elvar, Emrys, Erevel, Evrin, Faelor, Fenrael, Galeth, Iavel, Ilmar, Ithmar, Kaelin, Laerin, Lethan,
    Lorcael, Lyrin, Maelon, Merethin, Naevor, Nerian, Oisel, Orevin, Perevel, Rhael, Saevel, Serevin, Sylvar,
    Taeril, Thalen, Vaeril, Varael, Yrien
    ]

names-elf-family:
  title: Elf family names
  rows: [
    Amarenth, Ashlinde, Aspenel, Avenlea, Belisar, Birchelle, Briarwen, Caelmere, Calenath, Cirrowen, Dawnmere,
    Delaveth, Eldavar, Elmerin, Eluvane, Faelmoor, Fernwyth, Firrowen, Galanthe, Glenvael, Halcyne, Hazelune,
    Illowen, Irisande, Isenlea, Ivrenne, Junivel, Larchmere, Laurenth, Lindavel, Lorrowen, Maravel, Merrilune,
    Mistrael, Myrtane, Nevarre, Nimbrel, Olivane, Orrowyn, Osierlea, Pellavin, Quessary, Reedmere, Rillowen,
    Rowanel, Saelorn, Sallowen, Sedgelune, Silvarre, Sorrelune, Tamarith, Teverel, Thistrel, Ulvaine, Vaelmont,
    Vessarin, Willowen, Wrenlea, Yarrowen, Yewmere
    ]

names-gnome-female:
  title: Gnome female names
  rows: [
    Bibbet, Bimsy, Binnet, Brizzy, Cobbie, Dabney, Dilly, Dimity, Dinka, Effet, Fennet, Fidda, Fizzi, Flitta, Gimsy,
    Hetsy, Jeppa, Jilly, Jinny, Kitsi, Libbet, Linnet, Lolli, Mibs, Minnet, Mopsa, Nibby, Nimsa, Pemmy, Pimmy,
    Pippet, Quilla, Quinny, Rixa, Snella, Tibbet, Trinka, Twilla, Vixi, Wimmy, Winnet, Yippa, Zabby, Zinnia, Zuzu
    ]

names-gnome-male:
  title: Gnome male names
  rows: [
    Abbo, Bexel, Bimble, Bixby, Bobbick, Boffet, Cobbin, Crimble, Dabbick, Dibbin, Dimmock, Dobbick, Ebbo, Fennick,
    Fibbo, Fizwick, Gabbin, Gimmel, Gubbin, Hibbick, Hobnick, Ipswin, Jemmick, Jibbo, Jinkin, Kibbo, Kipwin, Lubbin,
    Mibbick, Nabbick, Nimmo, Obbick, Pibble, Pimm, Podrin, Quibb, Quimby, Rabbin, Sprock, Tibbo, Umbo, Wibbin,
    Yabbick, Zeb, Zimmick
    ]

names-gnome-family:
  title: Gnome family names
  rows: [
    Addlepin, Bellwidget, Bindlewick, Brassnib, Bumbleton, Copperpin, Crinkleby, Dabblewick, Dimplecog, Dinglewort,
    Fettlewick, Fizzleby, Flindersop, Fobwick, Frizzlepin, Gadgeby, Gimblet, Glimmerick, Grommetty, Higgleby,
    Hobblewick, Inklepot, Jangleby, Jigglepin, Kettlenib, Kinklewort, Knapwidget, Latchwick, Linchpenny, Meddlecott,
    Mizzlewick, Muddlepin, Nettlepin, Nibbleton, Niddlecog, Noddlewick, Oddlecott, Pennywhirl, Pipwhistle,
    Pottlewick, Quibbleby, Quillpot, Rattlepin, Riddlecog, Rivetby, Scribbick, Spindlow, Sprockley, Tattlecog,
    Thimbleby, Tickwhit, Tiddlemop, Tocksworth, Twiddleby, Wagglepin, Whirlicott, Wicketty, Wobblecog, Yaffleby,
    Zigwick
    ]

names-halfling-female:
  title: Halfling female names
  rows: [
    Addy, Bessa, Betony, Bryony, Calla, Cicely, Clary, Clover, Columbine, Damson, Dilys, Dolly, Dulcie, Eppie, Fern,
    Flossie, Ginny, Goldie, Hazel, Hetty, Jessamy, Josie, Kezia, Lacey, Lottie, Lovage, Mallow, Marnie, Maybelle,
    Millie, Minty, Myrtle, Nettie, Olive, Peony, Polly, Posy, Prue, Queenie, Sukey, Tansy, Tilly, Verbena, Willa,
    Winnie
    ]

names-halfling-male:
  title: Halfling male names
  rows: [
    Alby, Alfie, Archie, Basil, Benjy, Bertie, Burdock, Chivers, Clem, Cobb, Comfrey, Cully, Denby, Dob, Dudley,
    Ernie, Fergus, Gabe, Georgie, Gus, Harty, Hobie, Horace, Jeb, Jolyon, Kit, Larkin, Lem, Linus, Milo, Monty, Nat,
    Ollie, Orrin, Percy, Perry, Robbie, Rollo, Rufus, Seth, Sid, Teddy, Toby, Wally, Wilbur
    ]

names-halfling-family:
  title: Halfling family names
  rows: [
    Appleby, Barleycott, Beanacre, Berrycloth, Bramblecot, Broadbean, Butterby, Buttercott, Cherrydown, Cloverley,
    Cobnutt, Combeacre, Cowslade, Creamley, Crumbwell, Curdsley, Dampney, Dimbleton, Dovecott, Dumpleby, Fairacre,
    Fallowby, Figgis, Furrowby, Goodacre, Greenacre, Hamblin, Haycott, Hedgecott, Hollycombe, Honeysett, Hopwood,
    Huckaby, Larkacre, Leekley, Littlecott, Longacre, Marrowby, Meadowes, Medlicott, Merriweed, Mossop, Nutbeam,
    Oatley, Parsloe, Pearmain, Peascod, Pickleby, Plumley, Puddifoot, Quincey, Rushcott, Ryecroft, Sweetapple,
    Tarrowby, Thatchby, Turnipsey, Wheatley, Whitacre, Yarrowby
    ]
