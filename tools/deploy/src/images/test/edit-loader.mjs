export default function edit(source) {
  const { from, to } = this.getOptions();
  if (!source.includes(from)) throw new Error(`${this.resourcePath} no longer has: ${from}`);
  return source.replace(from, to);
}
