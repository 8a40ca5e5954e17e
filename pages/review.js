"use strict";
const byId = (id) => document.getElementById(id);
const frames = document.querySelectorAll("template.card");
const slider = byId("place");

// A template holds a caption and a map.
function display(template) {
  const [caption, map] = template.content.cloneNode(true).children;
  byId("caption").replaceChildren(caption);
  byId("map").replaceChildren(map);
  byId("space").textContent = "";
}

function go(place) {
  slider.value = place; // which keeps it within the game
  const frame = frames[slider.valueAsNumber];
  display(frame);
  byId("cursor").setAttribute("transform", `translate(${frame.dataset.x})`);
}

const steps = {
  first: () => go(0),
  back: () => go(slider.valueAsNumber - 1),
  on: () => go(slider.valueAsNumber + 1),
  last: () => go(frames.length - 1),
};
const keys = { Home: steps.first, ArrowLeft: steps.back, ArrowRight: steps.on, End: steps.last };

for (const [id, step] of Object.entries(steps)) byId(id).onclick = step;
slider.oninput = () => go(slider.value);

document.onkeydown = (event) => {
  if (!keys[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  keys[event.key]();
};

byId("chart").onclick = (event) => {
  const chart = event.currentTarget;
  const { x } = new DOMPoint(event.clientX, 0).matrixTransform(chart.getScreenCTM().inverse());
  const gaps = [...frames].map((frame) => Math.abs(frame.dataset.x - x));
  go(gaps.indexOf(Math.min(...gaps)));
};

byId("map").onclick = (event) => {
  byId("space").textContent = event.target.closest("g[id]")?.querySelector("title").textContent ?? "";
};

for (const button of document.querySelectorAll(".mistake button")) {
  button.onclick = () => {
    go(button.dataset.place);
    display(button.nextElementSibling);
    byId("map").scrollIntoView({ block: "nearest" });
  };
}

go(0);
