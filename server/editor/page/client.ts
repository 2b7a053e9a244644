// All that the editor's page takes from the browser client's.

import "../../../client/frontends/web/page/style/base.css";
import "../../../client/frontends/web/page/style/parts.css";

export * from "../../../client/frontends/web/page/board/brush";
export {
  Ground,
  paintCursor,
  paintOverlays,
} from "../../../client/frontends/web/page/board/ground";
export {
  imageAt,
  lendText,
  loadEasel,
  textAt,
  wasm,
} from "../../../client/frontends/web/page/core";
export * from "../../../client/frontends/web/page/dom";
export { canvasOf, followArt, picture } from "../../../client/frontends/web/page/pictures";
export { type Board, Overlay, type Point } from "../../../client/frontends/web/page/view";
