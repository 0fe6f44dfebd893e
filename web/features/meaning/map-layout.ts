type Vector = number[];

const dot = (one: Vector, other: Vector) =>
  one.reduce((sum, value, at) => sum + value * other[at]!, 0);

/** What is left of a vector once all that lies along a unit direction is taken out. */
function without(vector: Vector, direction: Vector): Vector {
  const along = dot(vector, direction);
  return vector.map((value, at) => value - along * direction[at]!);
}

/** The direction in which the vectors differ most, by power iteration. */
function mainDirection(vectors: Vector[]): Vector {
  let direction = vectors[0]!;
  for (let round = 0; round < 30; round++) {
    const weights = vectors.map((vector) => dot(vector, direction));
    const next = direction.map((_, at) =>
      dot(
        weights,
        vectors.map((vector) => vector[at]!),
      ),
    );
    const length = Math.hypot(...next) || 1;
    direction = next.map((value) => value / length);
  }
  return direction;
}

/** The angle of each vector around the query, in radians. Similar vectors get similar angles. */
export function bearings(query: Vector, vectors: Vector[]): number[] {
  if (vectors.length === 0) return [];
  const aside = vectors.map((vector) => without(vector, query));
  const mean = query.map(
    (_, at) => aside.reduce((sum, vector) => sum + vector[at]!, 0) / aside.length,
  );
  const centred = aside.map((vector) => vector.map((value, at) => value - mean[at]!));
  const east = mainDirection(centred);
  const north = mainDirection(centred.map((vector) => without(vector, east)));
  const angles = centred.map((vector) => Math.atan2(dot(vector, north), dot(vector, east)));
  // The order round the circle is kept, with even gaps, so that no mark hides another.
  const order = [...angles.keys()].sort((one, other) => angles[one]! - angles[other]!);
  return angles.map((_, place) => (2 * Math.PI * order.indexOf(place)) / angles.length);
}
