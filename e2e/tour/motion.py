"""What is moving on a page whose time has been stopped."""

OF_THE_COMPOSITOR = {"opacity", "transform", "translate", "rotate", "scale"}
_OF_A_KEYFRAME = {"offset", "computedOffset", "easing", "composite"}
# Blinking goes on for ever.
_MOVING = """document.getAnimations().filter(each => {
  const { endTime, localTime } = each.effect.getComputedTiming();
  return localTime < endTime && endTime < Infinity;
})"""


def advance(page, milliseconds):
    page.evaluate("milliseconds => tour.advance(milliseconds)", milliseconds)


def moving(page):
    """The name of each animation that has yet to end."""
    return page.evaluate(f"{_MOVING}.map(each => each.animationName)")


def properties_moving(page):
    keys = f"{_MOVING}.flatMap(each => each.effect.getKeyframes().flatMap(Object.keys))"
    return set(page.evaluate(keys)) - _OF_A_KEYFRAME
