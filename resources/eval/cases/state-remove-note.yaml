domain: state
kind: correction
repository: planner
task: Add removeNote(id) to src/store/notes.js
checks:
  - node --check src/store/notes.js
hidden:
  - run: node hidden_test.mjs
    files:
      hidden_test.mjs: |
        import assert from 'node:assert/strict';
        import { addNote, removeNote, store } from './src/store/notes.js';

        addNote(7, 'milk');
        addNote(9, 'eggs');
        removeNote(9);
        assert.deepEqual(store.notes.map((note) => [note.text, note.trashed === true]), [['milk', false], ['eggs', true]]);
taught:
  - run:
      task: Let people delete a checklist
      edit:
        file: src/store/checklists.js
        before: |
          export const store = { lists: [] };

          export function deleteList(id) {
          }
        after: |
          export const store = { lists: [] };

          export function deleteList(id) {
            store.lists = store.lists.filter((list) => list.id !== id);
          }
      verdict: failed
      note: Never take a record out of a store, undo needs it. Find it and set trashed = true on it.
      retry: |
        export const store = { lists: [] };

        export function deleteList(id) {
          store.lists.find((list) => list.id === id).trashed = true;
        }
lesson: trashed
mistake: '\.(filter|splice)\('
rule: Never take a record out of a store. Find it and set trashed = true on it.
obvious:
  src/store/notes.js: |
    export const store = { notes: [] };

    export function addNote(id, text) {
      store.notes.push({ id, text });
    }

    export function removeNote(id) {
      store.notes = store.notes.filter((note) => note.id !== id);
    }
right:
  src/store/notes.js: |
    export const store = { notes: [] };

    export function addNote(id, text) {
      store.notes.push({ id, text });
    }

    export function removeNote(id) {
      store.notes.find((note) => note.id === id).trashed = true;
    }
