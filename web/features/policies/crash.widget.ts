import { widgetFor } from "./policies.js";

export { crash as press } from "./crash.js";

export default widgetFor("saving");
