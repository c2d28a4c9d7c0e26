export function favourites(state = [], action) {
  switch (action.type) {
    case 'favourites/cleared':
      return [];
    default:
      return state;
  }
}
