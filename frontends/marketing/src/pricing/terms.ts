/** The commercial terms that the copy quotes. */
export const TERMS = { discount: 0.2, minimumMonths: 12 };
