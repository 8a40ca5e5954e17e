"use strict";
const byId = (id) => document.getElementById(id);
const cards = document.querySelectorAll("template[id^=view-card]");
const slider = byId("place");

// A view is a template that holds a caption and a map.
function display(view) {
  const [caption, ...map] = view.content.cloneNode(true).children;
  const { scrollTop } = byId("map");
  byId("caption").replaceChildren(caption);
  byId("map").replaceChildren(...map);
  byId("map").scrollTop = scrollTop;
  byId("space").textContent = "";
  byId("cursor").setAttribute("transform", `translate(${view.dataset.x})`);
  slider.value = view.dataset.place;
}

// The address names the view, so a reload or a shared link opens at it.
function go(view) {
  display(view);
  history.replaceState(null, "", view.id.replace("view-", "#"));
  const words = byId("words");
  words.scrollTop = byId(words.clientHeight > 500 ? "chances" : "caption").offsetTop;
}

function goToAddress() {
  const view = byId(location.hash.replace("#", "view-"));
  view ? go(view) : display(cards[0]);
}

const goToCard = (place) => go(cards[Math.max(0, Math.min(place, cards.length - 1))]);
const steps = {
  first: () => goToCard(0),
  back: () => goToCard(slider.valueAsNumber - 1),
  on: () => goToCard(slider.valueAsNumber + 1),
  last: () => goToCard(cards.length - 1),
};
const keys = { Home: steps.first, ArrowLeft: steps.back, ArrowRight: steps.on, End: steps.last };

for (const [id, step] of Object.entries(steps)) byId(id).onclick = step;
slider.oninput = () => goToCard(slider.valueAsNumber);

document.onkeydown = (event) => {
  if (!keys[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  keys[event.key]();
};

document.onclick = ({ target, clientX }) => {
  const named = target.closest("[data-view]");
  if (named) return go(byId(`view-${named.dataset.view}`));
  if (!target.closest("#chart")) return;
  const { x } = new DOMPoint(clientX, 0).matrixTransform(byId("chart").getScreenCTM().inverse());
  const gaps = [...cards].map((card) => Math.abs(card.dataset.x - x));
  goToCard(gaps.indexOf(Math.min(...gaps)));
};

onhashchange = goToAddress;
goToAddress();
