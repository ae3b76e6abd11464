// The two things that a show needs to know about the screen: see docs/show.md.
import { listenWithin, shield } from "./touch.js";

// A tap anywhere on the stage does what its Skip button does.
listenWithin("[data-beat]", "click", (_, { target }) => {
  const skip = !target.closest("button") && document.querySelector("[data-skip]");
  if (skip) {
    skip.click();
    shield();
  }
});

// Tells each thing that is about to fly how far it has to come. The style sheet moves it.
export function aimFlights() {
  const flights = [...document.querySelectorAll("[data-flies-from] > :not([style])")];
  const ways = flights.map(({ parentElement: place }) => {
    const from = middleOf(document.getElementById(place.dataset.fliesFrom) ?? place);
    const to = middleOf(place);
    return [from[0] - to[0], from[1] - to[1]];
  });
  flights.forEach((flight, at) => {
    flight.style.setProperty("--from-x", `${ways[at][0]}px`);
    flight.style.setProperty("--from-y", `${ways[at][1]}px`);
  });
}

function middleOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}
