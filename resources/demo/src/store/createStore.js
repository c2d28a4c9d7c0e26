export function createStore(state) {
  const listeners = [];
  return {
    get: () => state,
    set(next) {
      state = next;
      listeners.forEach((listener) => listener(state));
    },
    subscribe(listener) {
      listeners.push(listener);
      listener(state);
    },
  };
}
