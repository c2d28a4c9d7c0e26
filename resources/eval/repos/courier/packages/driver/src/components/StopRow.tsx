type Props = { address: string };

export function StopRow({ address }: Props) {
  return (
    <li>
      <span>{address}</span>
    </li>
  );
}
