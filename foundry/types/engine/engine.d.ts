// The bindings that the build writes beside the wasm file.

export default function init(): Promise<unknown>;

export function answer(request: string): string;
