import { createHash } from 'node:crypto';

const POLICY_TAG = /<meta http-equiv="Content-Security-Policy"[^>]*>/;

/** Gives the page a content security policy that allows what is inlined in it now, and otherwise only our own files. */
export function withPolicy(html: string): string {
  const inlined = [...html.matchAll(/<(script|style)[^>]*>(.*?)<\/\1>/gs)];
  const hashesOf = (wanted: string): string =>
    inlined
      .filter(([, tag]) => tag === wanted)
      .map(([, , source = '']) => `'sha256-${createHash('sha256').update(source).digest('base64')}'`)
      .join(' ');
  const policy = [
    "default-src 'self'",
    `script-src 'self' ${hashesOf('script')}`,
    `style-src 'self' ${hashesOf('style')}`,
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
  return html
    .replace(POLICY_TAG, '')
    .replace('<title>', `<meta http-equiv="Content-Security-Policy" content="${policy}" /><title>`);
}
