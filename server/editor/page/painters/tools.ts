// The buttons from which a painter's tool or colour is picked.

import { type Child, type Description, h, picture } from "../client";
import { redraw } from "../frame";

export interface Tool {
  name: string;
  isHeld: boolean;
  take(): void;
  look?: string;
  /** For one that can be dragged onto the board. */
  carry?(press: PointerEvent): void;
}

export function tool({ name, isHeld, take, look, carry }: Tool, sign?: Child): Description {
  return h(
    "button.tool",
    {
      key: name,
      attributes: { "aria-pressed": String(isHeld) },
      on: {
        click: () => (take(), redraw()),
        pointerdown: (press) => press.button === 0 && carry?.(press),
      },
    },
    look ? picture(look, 36) : sign,
    h("span", {}, name),
  );
}
