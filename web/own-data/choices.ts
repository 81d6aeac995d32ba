import { make } from "../page/dom.ts";
import { models, say, words } from "./content.ts";

export interface Columns {
  names: string[];
  numeric: string[];
}

/** The fields of `Request` in mlebook.analysis. */
export interface Choices {
  y: string;
  model: string | null;
  x: string[];
  event: string | null;
  components: number | null;
  intercept: boolean;
  decimal: string | null;
}

type Options = [value: string, text: string][];

function setOptions(select: HTMLSelectElement, options: Options): void {
  const chosen = select.value;
  select.replaceChildren(...options.map(([value, text]) => new Option(text, value)));
  if (options.some(([value]) => value === chosen)) select.value = chosen;
}

function menu(name: string, options: Options = []): [HTMLLabelElement, HTMLSelectElement] {
  const select = make("select", { name });
  setOptions(select, options);
  return [make("label", {}, say(name), select), select];
}

function tickBox(name: string, text: string): [HTMLLabelElement, HTMLInputElement] {
  const input = make("input", { type: "checkbox", name, value: text });
  return [make("label", { className: "option" }, input, text), input];
}

/** The menus of columns and models. It shows only the choices that the model can take. */
export function choicesForm({ names, numeric }: Columns, submit: (choices: Choices) => void) {
  // Every column is offered: if one that seems to be text is chosen, the refusal says why.
  const ordered = [...numeric, ...names.filter((name) => !numeric.includes(name))];
  const columns: Options = ordered.map((name) => [name, name]);
  const [yField, y] = menu("y", columns);
  const [modelField, model] = menu("model");
  const [eventField, event] = menu("event", [["", say("none")], ...columns]);
  const counts: Options = Array.from({ length: models.mostComponents - 1 }, (_, i) => [
    `${i + 2}`,
    `${i + 2}`,
  ]);
  const [componentsField, components] = menu("components", counts);
  const marks: Options = [
    ["", say("detect")],
    [".", say("point")],
    [",", say("comma")],
  ];
  const [decimalField, decimal] = menu("decimal", marks);
  const [interceptField, intercept] = tickBox("intercept", say("intercept"));
  intercept.checked = true;
  const predictors = ordered.map((name) => tickBox("x", name));
  const xField = make("fieldset", {}, make("legend", {}, say("x")));
  xField.append(...predictors.map(([field]) => field));

  const xs = () => predictors.flatMap(([field, x]) => (x.checked && !field.hidden ? x.value : []));
  const refresh = () => {
    for (const [field, x] of predictors) field.hidden = x.value === y.value;
    xField.hidden = names.length < 2;
    const named = (key: string): Options[0] => [key, words.strings.models[key]];
    const compare: Options[0] = ["", say("compare")];
    setOptions(
      model,
      xs().length ? models.regressions.map(named) : [compare, ...models.distributions.map(named)],
    );
    eventField.hidden = xField.hidden || !["", ...models.censored].includes(model.value);
    componentsField.hidden = model.value !== "mixture";
    interceptField.hidden = xs().length === 0;
  };

  const fit = make("button", { type: "submit" }, say("fit"));
  fit.dataset.action = "fit";
  const fields = [yField, xField, modelField, eventField, componentsField, decimalField];
  const form = make("form", { onchange: refresh }, ...fields, interceptField, fit);
  form.onsubmit = (submission) => {
    submission.preventDefault();
    submit({
      y: y.value,
      model: model.value || null,
      x: xs(),
      event: (!eventField.hidden && event.value) || null,
      components: componentsField.hidden ? null : Number(components.value),
      intercept: Boolean(interceptField.hidden) || intercept.checked,
      decimal: decimal.value || null,
    });
  };
  refresh();
  return form;
}
