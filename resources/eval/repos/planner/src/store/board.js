export function boardReducer(state = { title: '' }, action) {
  switch (action.type) {
    case 'board/loaded':
      return action.board;
    default:
      return state;
  }
}
