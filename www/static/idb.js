// The build bundles the package into this file's place.
export { openDB } from "idb";
