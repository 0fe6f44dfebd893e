/** Something that a text says about the user. */
export interface Statement {
  /** "name", "likes", "dislikes", "home", "work", "diet", "allergy", or the X of "my X is Y". */
  attribute: string;
  value: string;
  negated: boolean;
}
