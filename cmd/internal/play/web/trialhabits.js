// The habits of a trial, each with the controls that its kind of value calls for.
import { button, chips, fill, make } from "./dom.js";

/** @typedef {{Name: string, Numbers?: number[], Boxes?: string[], Expression?: string, Word?: string, When?: string}} Habit */
/** @typedef {{help: string, habit: Habit, many: boolean, low: number, high: number, words: string[], usual: number[]}} Choice */
/** @typedef {{sentence?: string, fault?: string, when_fault?: string}} Check */
/**
 * @typedef {object} Form As in trialform.go.
 * @property {{name: string, help: string}[]} players
 * @property {{name: string, help: string, of_move?: boolean}[]} variables
 * @property {Choice[]} habits
 * @property {Choice[]} examples
 * @property {string[]} boxes
 * @property {Check[] | null} checks
 * @property {number} max_habits
 */

/** @param {string} name */
const inWords = (name) => name.replaceAll("_", " ");

/** @param {() => void} onChange is called once the habits have been edited in place */
export function habitList(onChange) {
  const element = make("div", { class: "paper" });
  /** @type {ReturnType<typeof habitItem>[]} */
  let items = [];

  /**
   * @param {Habit[]} habits
   * @param {Form} form
   */
  function show(habits, form) {
    /** @param {number} place of the habit that gets the focus */
    const rearranged = (place) => {
      show(habits, form);
      (items[place]?.element ?? element.querySelector(".add summary"))?.focus();
      onChange();
    };
    items = habits.map((habit, i) => {
      /** @type {(name: string, sign: string, to: number) => HTMLElement} */
      const mover = (name, sign, to) => button({ "aria-label": `Move habit ${i + 1} ${name}`, hidden: !habits[to] }, () => {
        habits.splice(to, 0, ...habits.splice(i, 1));
        rearranged(to);
      }, sign);
      const remover = button({ "aria-label": `Remove habit ${i + 1}` }, () => {
        habits.splice(i, 1);
        rearranged(i);
      }, "✕");
      return habitItem(habit, form, onChange, [mover("up", "↑", i - 1), mover("down", "↓", i + 1), remover]);
    });
    /** @type {(choice: Choice, name?: string) => HTMLElement} */
    const adder = (choice, name) => button({}, () => rearranged(habits.push(structuredClone(choice.habit)) - 1),
      name && make("strong", {}, inWords(name)), choice.help);
    fill(element,
      make("h2", {}, "Your rule"),
      make("p", { class: "note" }, "Each habit in turn narrows the moves. The base player picks from what is left."),
      make("ol", {}, ...items.map((item) => item.element)),
      habits.length < form.max_habits && make("details", { class: "add", open: habits.length === 0 },
        make("summary", {}, "Add a habit"),
        make("div", {}, ...form.habits.map((choice) => adder(choice, choice.habit.Name))),
        make("h3", {}, "Or start from what players say"),
        make("div", {}, ...form.examples.map((choice) => adder(choice)))),
      make("details", {}, make("summary", {}, "What an expression can read"),
        make("dl", { class: "variables" }, ...form.variables.flatMap(({ name, help, of_move }) =>
          [make("dt", {}, make("code", {}, name), of_move && " *"), make("dd", {}, help)])),
        make("p", { class: "note" }, "* is of the move, so “Only when” cannot read it.")));
  }

  return {
    element,
    show,
    /** @param {Form} form */
    showChecks: (form) => form.checks?.forEach((check, i) => items[i]?.showCheck(check)),
    /** Leads the user to what must be mended first, and reports whether there is any such thing. */
    focusFault() {
      const faulty = items.length === 0
        ? element.querySelector("summary")
        : items.find((item) => item.element.querySelector(".fault:not(:empty)"))?.element;
      faulty?.focus();
      return Boolean(faulty);
    },
  };
}

/**
 * @param {Habit} habit
 * @param {Form} form
 * @param {() => void} onChange
 * @param {HTMLElement[]} buttons
 */
function habitItem(habit, form, onChange, buttons) {
  /** @param {Partial<Habit>} values */
  const set = (values) => {
    Object.assign(habit, values);
    onChange();
  };
  const choice = form.habits.find((choice) => choice.habit.Name === habit.Name);
  const sentence = make("p");
  const fault = make("p", { class: "fault", "aria-live": "polite" });
  const whenFault = make("p", { class: "fault", "aria-live": "polite" });
  const element = make("li", { tabindex: -1 },
    make("div", { class: "row" }, make("h3", {}, inWords(habit.Name)), ...buttons),
    sentence, choice && valueControl(habit, choice, form.boxes, set), fault,
    make("details", { open: Boolean(habit.When) }, make("summary", {}, "Only when…"),
      expressionField("Only when", habit.When, (When) => set({ When })), whenFault));
  return {
    element,
    /** @param {Check} check */
    showCheck(check) {
      // An expression's own sentence would only repeat its field.
      const example = form.examples.find((example) => JSON.stringify(example.habit) === JSON.stringify(habit));
      fill(sentence, example?.help || (!habit.Expression && check.sentence) || choice?.help);
      fill(fault, check.fault);
      fill(whenFault, check.when_fault);
    },
  };
}

/**
 * Chooses a control by the value that the catalogue gives as an example.
 * @param {Habit} habit
 * @param {Choice} choice
 * @param {string[]} boxes
 * @param {(values: Partial<Habit>) => void} set
 */
function valueControl(habit, { habit: example, many, low, high, words, usual }, boxes, set) {
  if (example.Expression) return expressionField("Expression", habit.Expression, (Expression) => set({ Expression }));
  if (example.Word) return chips("Which", words.map((word) => [word, inWords(word)]), habit.Word, (Word) => set({ Word }));
  if (example.Boxes) {
    // A box that was chosen under other rules stays, so that it can be taken out.
    const all = [...new Set([...boxes, ...habit.Boxes ?? []])];
    return many
      ? toggles("Boxes, in the order that you tap them", all, habit.Boxes ?? [], (Boxes) => set({ Boxes }))
      : chips("Box", all.map((box) => [box, inWords(box)]), habit.Boxes?.[0] ?? "", (box) => set({ Boxes: [box] }));
  }
  if (!example.Numbers) return undefined;
  if (many) {
    const all = Array.from({ length: high - low + 1 }, (_, i) => low + i);
    return toggles("Which", all, habit.Numbers ?? [], (chosen) => set({ Numbers: chosen.sort((a, b) => a - b) }));
  }
  const inputs = example.Numbers.map((_, i) =>
    make("input", { type: "number", min: low, max: high, value: habit.Numbers?.[i], "aria-label": inWords(habit.Name) }));
  const read = () => set({ Numbers: inputs.map((input) => input.valueAsNumber).filter(Number.isSafeInteger) });
  const row = make("div", { class: "row" }, ...inputs, ...(usual ?? []).map((number) => button({}, () => {
    inputs[0].valueAsNumber = number;
    read();
  }, String(number))));
  row.addEventListener("input", read);
  return row;
}

/**
 * Makes a row of chips, of which any may be chosen.
 * @template {string | number} Value
 * @param {string} legend
 * @param {Value[]} options
 * @param {Value[]} chosen
 * @param {(chosen: Value[]) => void} onChoose
 */
function toggles(legend, options, chosen, onChoose) {
  return make("fieldset", { class: "chips" }, make("legend", {}, legend), ...options.map((value) => {
    const box = make("input", { type: "checkbox", value, checked: chosen.includes(value) });
    box.addEventListener("change", () => {
      chosen = box.checked ? [...chosen, value] : chosen.filter((other) => other !== value);
      onChoose(chosen);
    });
    return make("label", {}, box, inWords(String(value)));
  }));
}

/**
 * @param {string} label
 * @param {string | undefined} text
 * @param {(text: string) => void} onType
 */
function expressionField(label, text, onType) {
  const field = make("textarea", { "aria-label": label, spellcheck: "false", autocapitalize: "off", autocorrect: "off" }, text);
  field.addEventListener("input", () => onType(field.value.trim()));
  return field;
}
