export function RecipeCard({ recipe }) {
  return (
    <article>
      <h3>{recipe.name}</h3>
      <span>{recipe.rating}</span>
    </article>
  );
}
