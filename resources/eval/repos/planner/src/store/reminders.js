export const initialState = { reminders: [] };

export function addReminder(state, reminder) {
  return { ...state, reminders: [...state.reminders, reminder] };
}
