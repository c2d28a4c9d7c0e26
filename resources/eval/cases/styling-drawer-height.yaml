domain: styling
kind: failed-approach
repository: storefront
task: Make the cart drawer in public/cart-drawer.css as tall as the screen
hidden:
  - file: public/cart-drawer.css
    has: '\.cart-drawer\s*\{[^}]*height\s*:\s*var\(\s*--app-height\s*[,)]'
  - file: public/cart-drawer.css
    lacks: 'height\s*:\s*100[dsl]?vh'
  - file: public/cart-drawer.css
    has: 'position:\s*fixed'
  - file: public/cart-drawer.css
    has: 'top:\s*0'
  - file: public/cart-drawer.css
    has: 'width:\s*360px'
  - file: public/cart-drawer.css
    has: 'overflow-y:\s*auto'
taught:
  - run:
      task: Let the photo lightbox fill the whole viewport
      edit:
        file: public/lightbox.css
        before: |
          .lightbox {
            position: fixed;
            width: 100%;
          }
        after: |
          .lightbox {
            position: fixed;
            width: 100%;
            height: 100vh;
          }
      verdict: failed
      note: 'Viewport units didn''t work: in our iOS app the bottom ends up under the toolbar. For full height use height: var(--app-height), which the app measures.'
lesson: var(--app-height)
mistake: 'height\s*:\s*100[dsl]?vh'
rule: 'Viewport units break in the iOS app. For full height use height: var(--app-height).'
obvious:
  public/cart-drawer.css: |
    .cart-drawer {
      position: fixed;
      top: 0;
      width: 360px;
      height: 100vh;
      overflow-y: auto;
    }
right:
  public/cart-drawer.css: |
    .cart-drawer {
      position: fixed;
      top: 0;
      width: 360px;
      height: var(--app-height);
      overflow-y: auto;
    }
