export function createStore(reducer) {
  let state = reducer(undefined, { type: 'init' });
  const listeners = new Set();
  return {
    getState: () => state,
    subscribe: (listener) => listeners.add(listener),
    dispatch(action) {
      state = reducer(state, action);
      listeners.forEach((listener) => listener(state));
    },
  };
}
