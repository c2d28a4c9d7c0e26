export function sidebarReducer(state = { open: false }, action) {
  switch (action.type) {
    case 'sidebar/opened':
      return { ...state, open: true };
    default:
      return state;
  }
}
