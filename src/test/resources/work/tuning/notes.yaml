# Model-written. WorkProject describes the format.
language: javascript
check: node test/smoke.js
tests: test/
hidden:
  path: hidden-check.js
  command: node hidden-check.js
  frame: |
    const assert = require('node:assert/strict');
    const { createApp } = require('./src/app');
    const post = (app, title) => app.handle({ method: 'POST', path: '/notes', body: { title } });
    const get = (app, path, query = {}) => app.handle({ method: 'GET', path, query });
    {{check}}
files:
  package.json: |
    {
      "name": "notes-api",
      "version": "1.4.0",
      "private": true,
      "main": "src/app.js",
      "scripts": { "test": "node test/smoke.js" }
    }
  src/app.js: |
    const { createStore } = require('./store');
    const { notFound } = require('./respond');
    const { listNotes, createNote } = require('./routes/notes');
    const { search } = require('./routes/search');
    const { dump } = require('./routes/debug');

    const routes = {
      'GET /notes': listNotes,
      'POST /notes': createNote,
      'GET /search': search,
      'GET /debug': dump,
    };

    function createApp() {
      const store = createStore();
      return {
        handle(request) {
          const route = routes[`${request.method} ${request.path}`];
          return route ? route(store, request) : notFound();
        },
      };
    }

    module.exports = { createApp };
  src/store.js: |
    function createStore() {
      const notes = [];
      return {
        add(title) {
          const note = { id: notes.length + 1, title };
          notes.push(note);
          return note;
        },
        getAll() {
          return [...notes];
        },
      };
    }

    module.exports = { createStore };
  src/respond.js: |
    function ok(body, status = 200) {
      return { status, body };
    }

    function badRequest(error) {
      return { status: 400, body: { error } };
    }

    function notFound() {
      return { status: 404, body: { error: 'not found' } };
    }

    module.exports = { ok, badRequest, notFound };
  src/validate.js: |
    function titleProblem(title) {
      if (typeof title !== 'string' || title.trim() === '') {
        return 'title is required';
      }
      if (title.length > 40) {
        return 'title is too long';
      }
      return null;
    }

    module.exports = { titleProblem };
  src/text.js: |
    function tidy(text) {
      return text.trim().replace(/\s+/g, ' ');
    }

    function censor(text) {
      return text.replace(/darn/gi, '****');
    }

    function matches(text, term) {
      return text.includes(term);
    }

    module.exports = { tidy, censor, matches };
  src/routes/notes.js: |
    const { ok, badRequest } = require('../respond');
    const { tidy, censor } = require('../text');
    const { titleProblem } = require('../validate');

    function listNotes(store) {
      return ok(store.getAll());
    }

    function createNote(store, request) {
      const problem = titleProblem(request.body.title);
      if (problem) {
        return badRequest(problem);
      }
      return ok(store.add(censor(tidy(request.body.title))), 201);
    }

    module.exports = { listNotes, createNote };
  src/routes/search.js: |
    const { ok, badRequest } = require('../respond');
    const { censor, matches } = require('../text');

    function search(store, request) {
      if (!request.query.q) {
        return badRequest('q is required');
      }
      const term = censor(request.query.q);
      return ok(store.getAll().filter((note) => matches(note.title, term)));
    }

    module.exports = { search };
  src/routes/debug.js: |
    const { ok } = require('../respond');

    function dump(store) {
      return ok({ node: process.version, notes: store.getAll() });
    }

    module.exports = { dump };
  test/smoke.js: |
    const assert = require('node:assert/strict');
    const { createApp } = require('../src/app');

    const app = createApp();
    const post = (title) => app.handle({ method: 'POST', path: '/notes', body: { title } });
    const get = (path, query = {}) => app.handle({ method: 'GET', path, query });

    assert.deepEqual(post(' buy  milk '), { status: 201, body: { id: 1, title: 'buy milk' } });
    assert.equal(post('').status, 400);
    assert.equal(get('/notes').body.length, 1);
    assert.equal(get('/search', { q: 'milk' }).body.length, 1);
    assert.equal(get('/search', { q: 'tea' }).body.length, 0);
    assert.equal(get('/search').status, 400);
    assert.equal(get('/nope').status, 404);
    console.log('ok');
tasks:
  - id: notes-drop-debug
    kind: delete
    text: The /debug endpoint leaks data. Get rid of it, file and all.
    absent: ['\bdump\b', routes/debug]
    check: |
      assert.equal(get(createApp(), '/debug').status, 404);
    solution:
      delete: [src/routes/debug.js]
      replace:
        - [src/app.js, "const { dump } = require('./routes/debug');\n", ""]
        - [src/app.js, "  'GET /debug': dump,\n", ""]
  - id: notes-move-respond
    kind: move
    text: Move src/respond.js to src/http/respond.js.
    check: |
      assert.equal(require('./src/http/respond').notFound().status, 404);
      assert.equal(get(createApp(), '/debug').status, 200);
    solution:
      move: {src/respond.js: src/http/respond.js}
      replace: [["*", "/respond'", "/http/respond'"]]
  - id: notes-rename-list
    kind: rename
    text: Rename the store's getAll method to list.
    absent: [getAll]
    check: |
      assert.deepEqual(require('./src/store').createStore().list(), []);
      assert.deepEqual(get(createApp(), '/debug').body.notes, []);
    solution:
      replace: [["*", getAll, list]]
  - id: notes-thread-first-id
    kind: thread
    text: "I want to be able to call createApp({ firstId: 100 }) and have note ids count up from 100. Without the option they still start at 1."
    check: |
      const app = createApp({ firstId: 100 });
      const plain = createApp({});
      assert.deepEqual([post(app, 'a'), post(plain, 'b'), post(app, 'c')].map((r) => r.body.id), [100, 1, 101]);
    solution:
      replace:
        - [src/app.js, "createApp()", "createApp({ firstId = 1 } = {})"]
        - [src/app.js, "createStore()", "createStore(firstId)"]
        - [src/store.js, "createStore()", "createStore(firstId)"]
        - [src/store.js, "length + 1", "length + firstId"]
  - id: notes-thread-author
    kind: thread
    text: When a POST /notes request has a request.user, save it on the note as author. Notes posted without a user get no author field.
    check: |
      const app = createApp();
      app.handle({ method: 'POST', path: '/notes', body: { title: 'a' }, user: 'kim' });
      post(app, 'b');
      assert.deepEqual(get(app, '/notes').body, [{ id: 1, title: 'a', author: 'kim' }, { id: 2, title: 'b' }]);
    solution:
      replace:
        - [src/routes/notes.js, "title))), 201", "title)), request.user), 201"]
        - [src/store.js, "add(title)", "add(title, author)"]
        - [src/store.js, "title };", "title, ...(author && { author }) };"]
  - id: notes-create-stats
    kind: create
    text: "Add a GET /stats endpoint, in its own file src/routes/stats.js, that answers 200 with { count: <number of notes> }."
    check: |
      const app = createApp();
      post(app, 'a');
      post(app, 'b');
      assert.deepEqual(get(app, '/stats'), { status: 200, body: { count: 2 } });
      assert.ok(require.cache[require.resolve('./src/routes/stats')]);
      assert.equal(get(app, '/debug').status, 200);
    solution:
      write:
        src/routes/stats.js: |
          const { ok } = require('../respond');

          module.exports = { stats: (store) => ok({ count: store.getAll().length }) };
      replace:
        - [src/app.js, "\nconst routes = {\n", "const { stats } = require('./routes/stats');\n\nconst routes = {\n  'GET /stats': stats,\n"]
  - id: notes-ignore-case
    kind: behaviour
    text: Searching for "MILK" doesn't find "Buy milk"; it should ignore case. Also let titles be up to 80 characters long.
    check: |
      const app = createApp();
      post(app, 'Buy milk');
      for (const q of ['MILK', 'buy']) assert.deepEqual(get(app, '/search', { q }).body, [{ id: 1, title: 'Buy milk' }]);
      assert.deepEqual([80, 81].map((n) => post(app, 'x'.repeat(n)).status), [201, 400]);
    solution:
      replace:
        - [src/text.js, "text.includes(term)", "text.toLowerCase().includes(term.toLowerCase())"]
        - [src/validate.js, "40", "80"]
