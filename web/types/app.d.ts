/** Loads and starts the app. The build writes `app.js`. */
export default function start(): Promise<unknown>;
