type Round = { status: string; stops: string[] };

export function round(state: Round, action: { type: string }): Round {
  switch (action.type) {
    case 'round/requested':
      return { ...state, status: 'loading' };
    default:
      return state;
  }
}
