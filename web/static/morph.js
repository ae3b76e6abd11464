// Puts new markup on the screen by way of the regions whose text differs from the last markup's.
// The rest is only compared, as text.
import { afterPaint } from "./touch.js";
import { Idiomorph } from "./vendor/idiomorph.js";

// web/ui/markup.py escapes < and > everywhere, and closes every element but the void ones.
const TAG = /<(\/?)([a-z][^\s/>]*)[^>]*>/gi;
const ATTRIBUTE = /\s([^\s=]+)="([^"]*)"/g;
const ENTITIES = { "&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": '"', "&#39;": "'" };
const VOID = new Set(["br", "hr", "img", "input", "link", "meta"]);
// What these show is not all in their attributes.
const FIELDS = "input, select, textarea, option";
const PRIVATE = 'data-private=""';

// By element: its markup, or that as regions once there has been time to find them.
const onShow = new WeakMap();

// Nobody would see it, and Chromium takes a picture that is loaded then for a beacon to be refused.
let isUnloading = false;
addEventListener("pagehide", (event) => (isUnloading = !event.persisted));

export function replace(element, html) {
  if (isUnloading) return;
  // Where both screens mark their private part, only it is replaced, and the rest morphs.
  const secret = html.includes(PRIVATE) && element.querySelector("[data-private]");
  if (secret) {
    secret.replaceWith(secret.cloneNode());
    forgetPrivatePart(regionsIn(element));
    morph(element, html);
  } else {
    element.innerHTML = html;
    onShow.set(element, html);
    afterPaint(() => regionsIn(element));
  }
}

export function morph(element, html) {
  if (isUnloading) return;
  const before = regionsIn(element);
  const after = regionAt(html, 0, "", "", before);
  onShow.set(element, after);
  patchInside(element, before, after);
}

function regionsIn(element) {
  const kept = onShow.get(element);
  if (typeof kept === "string") onShow.set(element, regionAt(kept, 0, "", ""));
  return onShow.get(element);
}

function forgetPrivatePart(region) {
  if (region.opening.includes(PRIVATE)) region.between = null;
  const holdsIt = region.between === null || region.children.some(forgetPrivatePart);
  if (holdsIt) region.whole = region.inside = null;
  return holdsIt;
}

// An element's text, as a tree. `between` is the text round its children. Any child that is as it
// was in `earlier` is taken from there unread.
function regionAt(html, start, name, opening, earlier) {
  const region = { name, opening, whole: opening, inside: "", between: "", children: [] };
  if (VOID.has(name) || opening.endsWith("/>")) return region;
  for (let at = start + opening.length; ; ) {
    TAG.lastIndex = at;
    const { 0: tag = "", 1: closes, 2: childName, index = html.length } = TAG.exec(html) ?? {};
    region.between += `${html.slice(at, index)}<`;
    if (closes || !tag) {
      region.inside = html.slice(start + opening.length, index);
      region.whole = html.slice(start, index + tag.length);
      return region;
    }
    const was = earlier?.children[region.children.length];
    const isAsItWas = was?.whole && html.slice(index, index + was.whole.length) === was.whole;
    const child = isAsItWas ? was : regionAt(html, index, childName, tag, was);
    region.children.push(child);
    at = index + child.whole.length;
  }
}

function patchInside(element, before, after) {
  if (before?.inside === after.inside) return;
  const children = [...element.children];
  if (!children.length || !after.children.length) return void (element.innerHTML = after.inside);
  const kept = children.slice(0, after.children.length);
  const isSameShape =
    children.length === before?.children.length &&
    (before.between === after.between || !(hasText(before) || hasText(after))) &&
    kept.every((child, at) => canBecome(child, before.children[at], after.children[at]));
  if (!isSameShape) return rearrange(element, after.inside);
  kept.forEach((child, at) => {
    const [was, now] = [before.children[at], after.children[at]];
    if (was.opening !== now.opening) copyAttributes(now.opening, child);
    if (was !== now) patchInside(child, was, now);
  });
  children.slice(kept.length).forEach((child) => child.remove());
  const added = after.children.slice(kept.length).map((child) => child.whole);
  if (added.length) element.insertAdjacentHTML("beforeend", added.join(""));
}

const hasText = (region) => region.between === null || /[^<]/.test(region.between);

function canBecome(element, was, now) {
  if (element.localName !== now.name || was.name !== now.name) return false;
  return was === now || (idOf(was) === idOf(now) && !element.matches(FIELDS));
}

const idOf = (region) => / id="([^"]*)"/.exec(region.opening)?.[1];

// Read from the text, since parsing an <img> would have the browser look its picture up.
function copyAttributes(opening, to) {
  const unescaped = (value) => value.replace(/&[#\w]+;/g, (entity) => ENTITIES[entity]);
  const wanted = new Map([...opening.matchAll(ATTRIBUTE)].map(([, name, value]) => [name, unescaped(value)]));
  for (const name of to.getAttributeNames()) {
    if (!wanted.has(name) && mayChange(name, to, "remove")) to.removeAttribute(name);
  }
  for (const [name, value] of wanted) {
    if (to.getAttribute(name) !== value) to.setAttribute(name, value);
  }
}

// Children have moved, or the text round them has changed.
function rearrange(element, html) {
  // In a twin of its parent, since <g> and <tr> mean nothing elsewhere.
  const twin = Object.assign(element.cloneNode(), { innerHTML: html });
  Idiomorph.morph(element, [...twin.childNodes], {
    morphStyle: "innerHTML",
    // This also skips the focused element's children, so it is only for a field being typed in.
    ignoreActiveValue: document.activeElement?.matches("input, textarea") ?? false,
    callbacks: {
      beforeNodeMorphed: (before, after) => before.id !== "camera" && !before.isEqualNode(after),
      beforeAttributeUpdated: mayChange,
    },
  });
}

// A heading is given a tabindex when it takes the focus, and would drop the focus without it.
// A style is a drag's, which takes it off itself.
function mayChange(name, element, change) {
  if (name === "style") return false;
  return !(name === "tabindex" && change === "remove" && element === document.activeElement);
}
