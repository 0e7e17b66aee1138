/** Names the browser's tab after the page or the game. */
import { DOCUMENT, inject, Injectable } from '@angular/core';
import { TitleStrategy, UrlSerializer, type RouterStateSnapshot } from '@angular/router';
import { tabTitle } from '@app/shared/formatting/tab-title';
import { entryAt } from './current-entry';

@Injectable()
export class PageTitleStrategy extends TitleStrategy {
  private readonly document = inject(DOCUMENT);
  private readonly urls = inject(UrlSerializer);

  override updateTitle(state: RouterStateSnapshot): void {
    const page = this.buildTitle(state) ?? entryAt(this.urls.parse(state.url))?.title;
    this.document.title = tabTitle(page);
  }
}
