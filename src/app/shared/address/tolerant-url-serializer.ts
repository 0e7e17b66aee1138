/**
 * Reads any address. Angular's own serializer throws on a stray `%` or bracket, and the router then
 * opens the home page without a word. Here what is clearly no part of the address is left out, and
 * the rest is read literally, so that the page can say what is wrong with it.
 */
import { DefaultUrlSerializer, type UrlTree } from '@angular/router';

const ESCAPES_OR_PERCENT = /(?:%[\da-f]{2})+|%/gi;
const PERCENT_AT_END_OF_PART = /(\w)%+(?=[/?&#]|$)/g;
const BEFORE_FIRST_VALUE = /^[^=]*/;
const MAIL_WRAPPING = /(?:%20)*(?:%0A|%0D|%3E)(?:%0A|%0D|%3E|%20)*/gi;
/** A tracker adds `?name=` without looking for a query that is already there. */
const SECOND_QUERY = /(\?[^?]*)\?(?=\w+=)/;
const PATH = /^[^?#]*/;
const CLOSING_MARKS = /(\w)[);]+$/;
/** The router's syntax for named outlets and matrix parameters, of which the app has none. */
const OUTLET_SYNTAX = /[();]/g;

function literal(text: string): string {
  return text.replace(/[%();?#]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
}

function decodable(escapes: string): string {
  try {
    // The result is used because the minifier removes a call that is made only to throw.
    return encodeURIComponent(decodeURIComponent(escapes));
  } catch {
    return literal(escapes);
  }
}

export class TolerantUrlSerializer extends DefaultUrlSerializer {
  override parse(url: string): UrlTree {
    const mended = url
      .replace(BEFORE_FIRST_VALUE, (start) => start.replace(MAIL_WRAPPING, ''))
      .replace(PERCENT_AT_END_OF_PART, '$1')
      .replace(SECOND_QUERY, '$1&')
      .replace(ESCAPES_OR_PERCENT, decodable)
      .replace(PATH, (path) => path.replace(CLOSING_MARKS, '$1').replace(OUTLET_SYNTAX, literal));
    try {
      return super.parse(mended);
    } catch {
      // As a plain path it matches no route, and gets the page that says so.
      return super.parse(literal(url));
    }
  }
}
