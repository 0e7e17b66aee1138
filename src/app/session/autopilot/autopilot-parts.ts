/** Deferred from this one module, the two load together, and one message covers both if they fail. */
export { AutopilotPanel } from './autopilot-panel';
export { PlannedPath } from './planned-path';
