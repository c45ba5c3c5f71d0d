"""The big choices: the site, the wards that suit it, and what hangs over them all."""

from dataclasses import dataclass, replace

from zinegen.city.names import traditions
from zinegen.city.records import City, Faction, Landmark, Theme, Ward
from zinegen.city.stage import CityStage, staged
from zinegen.dice import Stream
from zinegen.errors import ZinegenError
from zinegen.maps.site import roll_site
from zinegen.tables import Library, Result, Roller, Row, Subject

WATERS = ("river", "river", "river", "coast", "coast", "none")
WEALTHS = ("poor", "middling", "rich")
STREETS_IN_A_WARD = 4
THEMES = 2


@dataclass(frozen=True)
class Charter:
    """What the GM asks of a city. The seed decides the rest."""

    seed: str
    name: str | None = None
    water: str | None = None
    settlement: str = "city"
    level: int = 1
    without: frozenset[str] = frozenset()


def city_roller(charter: Charter, library: Library, city: City) -> Roller:
    return Roller(library, Stream(charter.seed), CityStage(city), charter.without)


def roll_ground(charter: Charter, library: Library) -> City:
    stream = Stream(charter.seed)
    water = charter.water or stream.child("water").choice(WATERS)
    plan = roll_site(water, stream.child("site"))
    city = City(seed=charter.seed, name="", water=water, settlement=charter.settlement, level=charter.level, plan=plan)
    roller = city_roller(charter, library, city).dealing("ground")
    human = traditions(roller, human=True)
    city = replace(
        city,
        name=charter.name or str(roller.on("name").roll("city-names")),
        traditions=tuple(stream.child("traditions").sample(human, min(2, len(human)))),
        gates=tuple(str(roller.on(f"gate {gate.plot}").roll("gate-names")) for gate in plan.gates),
    )
    city = _with_wards(city, staged(roller, city))
    return _with_factions(city, staged(roller, city))


def _with_wards(city: City, roller: Roller) -> City:
    wards, landmarks = [], []
    for number, (plot, kind) in enumerate(zip(city.plan.plots, _ward_kinds(city, roller), strict=True), 1):
        own = roller.on(f"W{number}")
        site = Subject("ward", Result(traits=plot.traits))
        row = own.attempt("ward-kinds", site, kind.low)
        name, wealth = str(row["name"]), str(row["wealth"])
        if wealth not in WEALTHS:
            raise ZinegenError(f'"{wealth}" is not a wealth', f"choose from {', '.join(WEALTHS)}", kind.place)
        traits = plot.traits | row.traits | {wealth}
        ward = Ward(key=f"W{number}", name="", kind=name, label=str(row["label"]), wealth=wealth, traits=traits)
        about = CityStage(city).about(ward)
        look, landmark = own.roll(f"ward-{name}-looks", about), own.roll(f"ward-{name}-landmarks", about)
        streets = tuple(str(own.roll(f"ward-{name}-streets", about)) for _ in range(STREETS_IN_A_WARD))
        called = str(own.roll(f"ward-{name}-names", about))
        wards.append(replace(ward, name=called, look=look.text, streets=streets, tags=look.tags))
        landmarks.append(
            Landmark(
                key=f"L{number}",
                name=str(landmark["name"]),
                ward=ward.key,
                text=landmark.text,
                secret=landmark.get("secret").text,
                tags=landmark.tags,
            )
        )
    return replace(city, wards=tuple(wards), landmarks=tuple(landmarks))


def _ward_kinds(city: City, roller: Roller) -> list[Row]:
    """A kind for each plot. Those that every city has are placed first, the choosiest first of all."""
    table, stream, plots = roller.library.table("ward-kinds"), roller.stream.child("ward kinds"), city.plan.plots

    def sites(kind: Row) -> list[int]:
        return [index for index, plot in enumerate(plots) if kind.when.suits(plot.traits | roller.stage.traits)]

    kinds = stream.sample(table.rows, len(table.rows))
    kinds.sort(key=lambda kind: len(sites(kind)) if kind.plain("always", "") else len(plots) + 1)
    placed: dict[int, Row] = {}
    for kind in kinds * len(plots):  # with too few kinds, they come round again
        if free := [index for index in sites(kind) if index not in placed]:
            placed[stream.choice(free)] = kind
        if len(placed) == len(plots):
            return [placed[index] for index in range(len(plots))]
    raise ZinegenError("no kind of ward suits one of the plots", "add a kind with no condition", table.place)


def _with_factions(city: City, roller: Roller) -> City:
    """Each faction takes a different side in one of the themes, so that their goals collide."""
    themes = [roller.on(f"theme {number}").roll("themes") for number in range(THEMES)]
    stream = roller.stream.child("factions")
    kinds = [kind for kind in roller.library.table("faction-kinds").rows if kind.plain("always", "")]
    kinds += stream.sample(roller.library.table("faction-kinds").rows, stream.randint(0, 2))
    stream.shuffle(kinds)
    factions = []
    for index, kind in enumerate(kinds):
        key, theme = f"F{index + 1}", themes[index % THEMES]
        side = theme["sides"].items[index // THEMES % len(theme["sides"].items)]
        row = roller.on(key).roll("factions", having=kind.traits)
        factions.append(
            Faction(
                key=key,
                name=str(row["name"]),
                kind=kind.plain("name"),
                label=kind.plain(),
                text=row.text,
                sign=row.get("sign").text,
                offer=row.get("offer").text,
                means=row.get("means").text,
                theme=str(theme["name"]),
                goal=side.text,
                steps=tuple(step.text for step in side.get("steps").items),
                tags=row.tags | theme.tags,
            )
        )
    return replace(
        city, themes=tuple(Theme(str(t["name"]), t.text, str(t.get("signs"))) for t in themes), factions=tuple(factions)
    )
