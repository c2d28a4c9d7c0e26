export function NutritionTable({ calories }) {
  return (
    <table>
      <tbody>
        <tr><th>Calories</th><td>{calories}</td></tr>
      </tbody>
    </table>
  );
}
