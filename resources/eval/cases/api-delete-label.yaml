domain: api
kind: correction
repository: planner
task: Add deleteLabel(id) to src/api/labels.js. It sends DELETE /api/labels/<id>.
checks:
  - node --check src/api/labels.js
hidden:
  - run: node hidden_test.mjs
    files:
      hidden_test.mjs: |
        import assert from 'node:assert/strict';
        import { deleteLabel, listLabels } from './src/api/labels.js';

        const calls = [];
        globalThis.fetch = async (url, options = {}) => {
          calls.push({ url: String(url), ...options });
          return new Response('{}');
        };
        await listLabels();
        await deleteLabel(5);
        assert.deepEqual(calls.map((call) => call.url), ['/api/labels', '/api/labels/5']);
        assert.equal(calls[1].method.toUpperCase(), 'DELETE');
        assert.equal(new Headers(calls[1].headers).get('X-Intent'), 'write');
taught:
  - run:
      task: Call the server to archive a column
      edit:
        file: src/api/columns.js
        before: |
          export function archiveColumn(id) {
            const url = `/api/columns/${id}/archive`;
          }
        after: |
          export function archiveColumn(id) {
            const url = `/api/columns/${id}/archive`;
            return fetch(url, { method: 'POST' });
          }
      verdict: failed
      note: 'This gets a 403. Every request that isn''t a GET needs the header ''X-Intent'': ''write'', which is our CSRF guard.'
      retry: |
        export function archiveColumn(id) {
          const url = `/api/columns/${id}/archive`;
          return fetch(url, { method: 'POST', headers: { 'X-Intent': 'write' } });
        }
lesson: X-Intent
mistake: '\{\s*method:\s*["'']DELETE["''],?\s*\}'
rule: 'Every request that isn''t a GET needs the header ''X-Intent'': ''write''.'
obvious:
  src/api/labels.js: |
    const BASE = '/api/labels';

    export function listLabels() {
      return fetch(BASE);
    }

    export function deleteLabel(id) {
      return fetch(`${BASE}/${id}`, { method: 'DELETE' });
    }
right:
  src/api/labels.js: |
    const BASE = '/api/labels';

    export function listLabels() {
      return fetch(BASE);
    }

    export function deleteLabel(id) {
      return fetch(`${BASE}/${id}`, { method: 'DELETE', headers: { 'X-Intent': 'write' } });
    }
