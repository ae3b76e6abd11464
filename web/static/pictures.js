// The address of each picture on the page, and how many of the screen's pixels high it is shown.
// One call, since each call from Python costs a slow tablet a millisecond.
export function picturesOnShow() {
  return [...document.querySelectorAll("img, image")].flatMap((each) => [
    each.getAttribute("src") ?? each.getAttribute("href"),
    Math.ceil(devicePixelRatio * heightOf(each)) || 0,
  ]);
}

function heightOf(element) {
  if (element instanceof SVGImageElement) {
    const { c, d } = element.getScreenCTM() ?? {};
    return element.height.baseVal.value * Math.hypot(c, d);
  }
  // Not its bounding box, which an animation may be scaling.
  const byWidth = (element.offsetWidth * element.naturalHeight) / element.naturalWidth;
  const fit = getComputedStyle(element).objectFit === "cover" ? Math.max : Math.min;
  return byWidth ? fit(element.offsetHeight, byWidth) : element.offsetHeight;
}
