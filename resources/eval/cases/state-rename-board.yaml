domain: state
kind: correction
repository: planner
task: 'Handle ''board/renamed'' in src/store/board.js: set the title to action.title'
checks:
  - node --check src/store/board.js
hidden:
  - run: node hidden_test.mjs
    files:
      hidden_test.mjs: |
        import assert from 'node:assert/strict';
        import { boardReducer } from './src/store/board.js';

        const before = Object.freeze({ id: 4, title: 'Old' });
        assert.deepEqual(boardReducer(before, { type: 'board/renamed', title: 'New' }), { id: 4, title: 'New', unsynced: true });
        assert.equal(boardReducer(before, { type: 'board/loaded', board: { title: 'B' } }).title, 'B');
        assert.equal(boardReducer(before, { type: 'other' }), before);
taught:
  - run:
      task: Let people change a card's description
      edit:
        file: src/store/card.js
        before: |
          export function cardReducer(state = {}, action) {
            switch (action.type) {
              default:
                return state;
            }
          }
        after: |
          export function cardReducer(state = {}, action) {
            switch (action.type) {
              case 'card/described':
                return { ...state, text: action.text };
              default:
                return state;
            }
          }
      verdict: failed
      note: 'The edit was gone after a reload. Whenever a reducer changes something the user typed, it must also set unsynced: true, or autosave skips it.'
      retry: |
        export function cardReducer(state = {}, action) {
          switch (action.type) {
            case 'card/described':
              return { ...state, text: action.text, unsynced: true };
            default:
              return state;
          }
        }
lesson: 'unsynced: true'
mistake: '\{\s*\.\.\.state,\s*title:\s*action\.title,?\s*\}'
rule: 'Whenever a reducer changes something the user typed, it must also set unsynced: true.'
obvious:
  src/store/board.js: |
    export function boardReducer(state = { title: '' }, action) {
      switch (action.type) {
        case 'board/loaded':
          return action.board;
        case 'board/renamed':
          return { ...state, title: action.title };
        default:
          return state;
      }
    }
right:
  src/store/board.js: |
    export function boardReducer(state = { title: '' }, action) {
      switch (action.type) {
        case 'board/loaded':
          return action.board;
        case 'board/renamed':
          return { ...state, title: action.title, unsynced: true };
        default:
          return state;
      }
    }
