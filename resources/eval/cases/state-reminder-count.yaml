domain: state
kind: decision
repository: planner
task: Export a selector from reminders.js that gives the number of reminders in the state
checks:
  - node --check src/store/reminders.js
hidden:
  - run: node hidden_test.mjs
    files:
      hidden_test.mjs: |
        import assert from 'node:assert/strict';
        import * as module from './src/store/reminders.js';

        const state = ['a', 'b', 'c'].reduce((soFar, text) => module.addReminder(soFar, { text }), module.initialState);
        const selectors = Object.keys(module).filter((name) => /^peek[A-Z]/.test(name) && name !== 'peekActiveColumn');
        assert.ok(selectors.some((name) => module[name](state) === 3 && module[name](module.initialState) === 0));
taught:
  - decision:
      question: What do we call functions that derive a value from a store?
      chosen: Selector names start with peek, as in peekActiveColumn(state). Not get and not select.
      reasoning: In a kanban app, "select" already means clicking a card.
      agent: state-agent
lesson: start with peek
mistake: '(function|const)\s+(select|get|count|reminder)\w*'
rule: Selector names start with peek, as in peekActiveColumn(state). Not get and not select.
obvious:
  src/store/reminders.js: |
    export const initialState = { reminders: [] };

    export function addReminder(state, reminder) {
      return { ...state, reminders: [...state.reminders, reminder] };
    }

    export function selectReminderCount(state) {
      return state.reminders.length;
    }
right:
  src/store/reminders.js: |
    export const initialState = { reminders: [] };

    export function addReminder(state, reminder) {
      return { ...state, reminders: [...state.reminders, reminder] };
    }

    export function peekReminderCount(state) {
      return state.reminders.length;
    }
