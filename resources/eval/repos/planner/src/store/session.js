export function sessionReducer(state = {}, action) {
  switch (action.type) {
    case 'session/signedIn':
      return { ...state, user: action.user };
    default:
      return state;
  }
}
