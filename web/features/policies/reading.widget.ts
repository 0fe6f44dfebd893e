import { widgetFor } from "./policies.js";

export default widgetFor("reading");
