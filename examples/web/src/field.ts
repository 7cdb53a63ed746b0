// One house rule in the form. Its control follows from the values that it may have.

import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Field, OptionWording } from "philos";

import { options, valueOf } from "./screen";

/** A range of more numbers than this is typed, and not chosen from a list. */
const MAX_LISTED = 24;

function numbers({ range, step }: Field): string[] {
  const [least, most] = range ?? [1, 0];
  const all: string[] = [];
  for (let number = least; number <= most && all.length <= MAX_LISTED;) {
    all.push(String(number));
    number = "add" in step ? number + step.add : number * step.multiply;
  }
  return all;
}

export function fieldRow(
  field: Field,
  wording: OptionWording | undefined,
  value: string,
  set: (value: string) => void,
): TemplateResult {
  const [id, choices] = [`option-${field.name}`, [...field.words, ...numbers(field)]];
  const { label = field.label, help = field.help, words = {} } = wording ?? {};
  const changed = (event: Event): void => set(valueOf(event));
  const ticked = (event: Event): void =>
    set((event.target as HTMLInputElement).checked ? "on" : "off");

  let control: TemplateResult;
  if (field.examples.length > 0 || choices.length > MAX_LISTED) {
    control = html`<input
        id=${id}
        aria-describedby="${id}-help"
        list="${id}-words"
        autocapitalize="off"
        placeholder=${field.range?.join("–") ?? field.examples[0] ?? ""}
        .value=${value}
        @change=${changed}
      />
      <datalist id="${id}-words">
        ${[...field.words, ...field.examples].map((word) => html`<option value=${word}>${words[word]}</option>`)}
      </datalist>`;
  } else if ([...choices].sort().join() === "off,on") {
    control = html`<input
      id=${id}
      aria-describedby="${id}-help"
      type="checkbox"
      .checked=${live(value === "on")}
      @change=${ticked}
    />`;
  } else {
    control = html`<select id=${id} aria-describedby="${id}-help" @change=${changed}>
      ${options(choices, value, (choice) => words[choice] ?? choice)}
    </select>`;
  }
  return html`<div class="field">
    <label for=${id}>${label}</label>
    ${control}
    <p id="${id}-help" class="muted">${help}</p>
  </div>`;
}
