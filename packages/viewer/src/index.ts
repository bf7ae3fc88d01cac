export { renderRunHtml, type RenderOptions } from "./export/render-run-html.ts";
export { startViewer, type Viewer, type ViewerOptions } from "./server.ts";
