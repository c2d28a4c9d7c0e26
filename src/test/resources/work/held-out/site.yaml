# Model-written. WorkProject describes the format.
language: javascript
check: node test/build.test.js
tests: test/
hidden:
  path: hidden-check.js
  command: node hidden-check.js
  frame: |
    import assert from 'node:assert/strict';
    import { readFileSync } from 'node:fs';
    import { build } from './lib/build.js';
    const site = build([{ title: 'A & B', text: 'one *two* :)' }, { title: 'Next', text: 'x' }]);
    {{check}}
files:
  package.json: |
    {
      "name": "tiny-site",
      "version": "0.3.1",
      "type": "module",
      "scripts": { "test": "node test/build.test.js" }
    }
  lib/helpers.js: |
    export function escapeHtml(text) {
      return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
    }

    export function slug(title) {
      return title.toLowerCase().replace(/[^a-z0-9]+/g, '-');
    }

    export function fileFor(post) {
      return `${slug(post.title)}.html`;
    }
  lib/plugins/emphasis.js: |
    export function emphasis(html) {
      return html.replace(/\*(.+?)\*/g, '<em>$1</em>');
    }
  lib/plugins/smileys.js: |
    export function smileys(html) {
      return html.replaceAll(':)', '<img src="smile.gif">');
    }
  lib/markup.js: |
    import { escapeHtml } from './helpers.js';
    import { emphasis } from './plugins/emphasis.js';
    import { smileys } from './plugins/smileys.js';

    const plugins = [emphasis, smileys];

    export function toHtml(text) {
      return text
        .split('\n\n')
        .map((paragraph) => plugins.reduce((html, plugin) => plugin(html), escapeHtml(paragraph)))
        .map((html) => `<p>${html}</p>`)
        .join('');
    }
  lib/layout.js: |
    import { escapeHtml } from './helpers.js';

    export function page(title, body) {
      return `<title>${escapeHtml(title)}</title><main>${body}</main>`;
    }
  lib/home.js: |
    import { escapeHtml, fileFor } from './helpers.js';
    import { page } from './layout.js';

    export function homePage(posts) {
      const links = posts.map((post) => `<a href="${fileFor(post)}">${escapeHtml(post.title)}</a>`);
      return page('Home', links.join(''));
    }
  lib/build.js: |
    import { fileFor } from './helpers.js';
    import { homePage } from './home.js';
    import { page } from './layout.js';
    import { toHtml } from './markup.js';

    export function build(posts) {
      const files = { 'index.html': homePage(posts) };
      for (const post of posts) {
        files[fileFor(post)] = page(post.title, toHtml(post.text));
      }
      return files;
    }
  test/build.test.js: |
    import assert from 'node:assert/strict';
    import { build } from '../lib/build.js';

    const files = build([{ title: 'Hello World', text: '1 < 2\n\n*yes*' }]);

    assert.equal(files['index.html'], '<title>Home</title><main><a href="hello-world.html">Hello World</a></main>');
    assert.equal(files['hello-world.html'], '<title>Hello World</title><main><p>1 &lt; 2</p><p><em>yes</em></p></main>');
    console.log('ok');
tasks:
  - id: site-1
    kind: delete
    text: Drop the smileys plugin completely, including its file; ":)" should stay plain text.
    absent: [smileys]
    check: |
      assert.ok(site['a-b.html'].includes('<p>one <em>two</em> :)</p>'));
    solution:
      delete: [lib/plugins/smileys.js]
      replace:
        - [lib/markup.js, "import { smileys } from './plugins/smileys.js';\n", ""]
        - [lib/markup.js, ", smileys", ""]
  - id: site-2
    kind: move
    text: Put layout.js under lib/templates/ and fix up the imports.
    check: |
      const { page } = await import('./lib/templates/layout.js');
      assert.equal(page('<', 'b'), '<title>&lt;</title><main>b</main>');
    solution:
      move: {lib/layout.js: lib/templates/layout.js}
      replace:
        - ["*", "./layout.js", "./templates/layout.js"]
        - [lib/templates/layout.js, "./helpers.js", "../helpers.js"]
  - id: site-3
    kind: create
    text: We need a strikethrough plugin, lib/plugins/strike.js, that turns ~~text~~ into <del>text</del>. Enable it next to the other plugins.
    check: |
      assert.ok(build([{ title: 't', text: '~~a~~ *b* ~~c~~' }])['t.html'].includes('<del>a</del> <em>b</em> <del>c</del>'));
      assert.match(readFileSync('lib/plugins/strike.js', 'utf8'), /<del>/);
      assert.ok(site['a-b.html'].includes('smile.gif'));
    solution:
      write:
        lib/plugins/strike.js: |
          export const strike = (html) => html.replace(/~~(.+?)~~/g, '<del>$1</del>');
      replace:
        - [lib/markup.js, "\nconst plugins = [", "import { strike } from './plugins/strike.js';\n\nconst plugins = [strike, "]
