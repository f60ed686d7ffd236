/** True if there is an `Authorization` header or the URL contains credentials. These take precedence over OAuth. */
export const hasOwnAuthorization = (url: string, headers: Record<string, string> = {}): boolean =>
  Object.keys(headers).some((name) => name.toLowerCase() === 'authorization') || /^[^/]*\/\/[^/?#]*@/.test(url);
