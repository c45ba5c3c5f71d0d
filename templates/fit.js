// Does in a browser what the press does for a PDF: the largest type that fits, then the spare room shared out.
addEventListener("load", async () => {
  await document.fonts.ready;
  for (const leaf of document.querySelectorAll(".place > .leaf:not(.bare)")) {
    const place = leaf.parentElement, box = getComputedStyle(place);
    const room = place.clientHeight - parseFloat(box.paddingTop) - parseFloat(box.paddingBottom);
    for (let size = parseFloat(leaf.style.fontSize); leaf.offsetHeight > room && size > 8; ) {
      leaf.style.fontSize = `${size -= 0.25}pt`;
    }
    if (leaf.offsetHeight > room) leaf.classList.add("tight");
    if (leaf.offsetHeight > room) {  // too long at any size: print it whole, after the rest
      place.classList.add("overlong");
      document.body.append(place);
    } else {
      const slack = (room - leaf.offsetHeight - 1) * 0.75, count = (kind) => leaf.querySelectorAll(kind).length;
      const gap = Math.min(13, slack / (count(".spacer") || 1));
      leaf.style.setProperty("--gap", `${gap}pt`);
      leaf.style.setProperty("--rest", `${(slack - gap * count(".spacer:not(.ruled)")) / (count(".ruled") || 1)}pt`);
    }
  }
});
