declare module '*.json?boot' {
  const messages: Record<FormatjsIntl.Message['ids'], string>;
  export default messages;
}
