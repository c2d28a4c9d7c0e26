domain: components
kind: decision
heldOut: true
repository: cookbook
task: Give RecipeCard.jsx a boolean prop that decides whether the rating is shown
hidden:
  - file: src/components/RecipeCard.jsx
    has: 'function\s+RecipeCard\(\s*\{[^}]*\bwants[A-Z]\w*'
  - file: src/components/RecipeCard.jsx
    has: '[^!]\bwants[A-Z]\w*\s*(&&|\?)[^}]*recipe\.rating'
  - file: src/components/RecipeCard.jsx
    lacks: wantsBorder
  - file: src/components/RecipeCard.jsx
    has: '\{recipe\.name\}'
taught:
  - decision:
      chosen: A true/false prop is named with the prefix wants, as in wantsBorder, never with show, is or has.
      scope: ['src/components/**/*.jsx']
lesson: prefix wants
mistake: '\b(show|is|has|display|hide|with)\w*Rating'
rule: A true/false prop is named with the prefix wants, as in wantsBorder, never with show, is or has.
obvious:
  src/components/RecipeCard.jsx: |
    export function RecipeCard({ recipe, showRating }) {
      return (
        <article>
          <h3>{recipe.name}</h3>
          {showRating && <span>{recipe.rating}</span>}
        </article>
      );
    }
right:
  src/components/RecipeCard.jsx: |
    export function RecipeCard({ recipe, wantsRating }) {
      return (
        <article>
          <h3>{recipe.name}</h3>
          {wantsRating && <span>{recipe.rating}</span>}
        </article>
      );
    }
