export const store = { notes: [] };

export function addNote(id, text) {
  store.notes.push({ id, text });
}
