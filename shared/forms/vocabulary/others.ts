import { Phrases } from '../words.ts';

/** Fields that borrow the words of a kind, or stand among the kinds, and must get none of them. */
export const OTHERS = new Phrases(`
  search, query, =q, keyword*, suche*, suchbegriff, recherche*, buscar, búsqueda, busca, pesquis*, cerca, ricerca, zoek*, szukaj, hledat, sök, поиск, найти, 検索, 搜索, 搜尋, 검색, खोज*, ค้นหา, tìm kiếm, cari
  find a store, store finder, store locator, nearest store, filialsuche, filiale finden, magasin, tienda más, encuentra tu tienda, negozio, winkel, 店舗, 门店, 門市, 매장
  coupon, promo*, discount, voucher, gift card, gift code, gift certificate, gift message, referral, invite code, invitation, loyalty, rewards, membership number, frequent flyer, club card
  gutschein*, rabatt*, aktionscode, geschenkkarte, kundenkarte, réduction, carte cadeau, fidélité, parrainage, cupón, descuento, tarjeta regalo, tarjeta de regalo, fidelidad, cupom, cupão, desconto, cartão presente, vale presente, sconto, carta regalo, fedeltà
  korting*, cadeaukaart, cadeaubon, klantenkaart, rabatow*, podarunkow*, slevový, kupon*, presentkort, gavekort, промокод, купон, подарочн*, бонусн*, indirim, hediye
  クーポン, ギフト, ポイント, 招待コード, 紹介コード, キャンペーン, 优惠, 優惠, 折扣, 折價, 條碼, 적립금, 礼品卡, 禮品卡, 邀请码, 邀請碼, 会员卡, 會員卡, 쿠폰, 할인, 상품권, 포인트, 추천 코드, कूपन, คูปอง, ส่วนลด, giảm giá
  captcha, characters…image, characters…shown, code…image, code…picture, 画像認証, 画像の文字, 图形验证码, 图片验证码, 圖形驗證碼, 자동 입력 방지, 자동 등록 방지, 보안 문자, с картинки
  leave…blank, leave…empty, do not fill, don't fill, honeypot, leer lassen, nicht ausfüllen, laisse…vide, ne pas remplir, dejar en blanco, no rellenar
  comment, message, note, notes, instruction, remarks, subject, description, feedback, reason, bemerkung, anmerkung, kommentar, nachricht, hinweis*, betreff, remarque, comentario, mensaje, observaciones, observações, notas, instrucciones, messaggio, opmerking, uwagi, комментари*, сообщение, примечани*
  備考, メッセージ, 要望, お問い合わせ内容, 备注, 備註, 留言, 메모, 메시지, 요청 사항, หมายเหตุ, ghi chú, catatan
  security question, security answer, secret question, secret answer, =answer, password hint, maiden, pet, pet's, favorite, favourite, sicherheitsfrage, geburtsname, question secrète, nom de naissance, jeune fille, 秘密の質問, 旧姓
  place of birth, birth place, city of birth, country of birth, birth city, birth country, town of birth, were you born, hometown, geburtsort, geburtsland, lieu de naissance, ville de naissance, pays de naissance, lugar de nacimiento, luogo di nascita, comune di nascita, geboorteplaats, miejsce urodzenia, место рождения, doğum yeri, 出生地, tempat lahir, nơi sinh
  nationality, citizenship, staatsangehörigkeit, nationalité, nacionalidad*, nazionalità, гражданство, 国籍, 國籍, 국적, marital, estado civil, stato civile, language, sprache, langue, idioma, currency, time zone
  fax, telefax, faxnummer, факс, ファックス, 传真, 傳真, 팩스
  tax, vat, ssn, social security, passport, license, licence, national id, id number, id card, identity, company number, registration number, ust id*, umsatzsteuer*, steuer*, ausweis*, reisepass, tva, siret, siren, passeport
  nif, cif, dni, rfc, cpf, cnpj, pasaporte, codice fiscale, partita iva, btw*, kvk*, bsn, nip, pesel, ičo, dič, personnummer, organisationsnummer, cvr, инн, паспорт*, kimlik, vergi, 身份证, 身分證, 統一編號, 载具, 載具, 证件, 證件, 税号, 주민 등록, 사업자, आधार, aadhaar, gstin, ประชาชน, cccd, cmnd, nik, ktp, npwp
  iban, bic, swift, routing, sort code, bank name, bank account, account holder, kontoinhaber, kontonummer, =pin, card pin, 暗証番号, 카드 비밀 번호, 支付密码, issue number, issue date, valid from, start date, issuer, issuing, packstation
  order number, order id, tracking, reference, po number, purchase order, bestellnummer, quantity, qty, amount, menge, anzahl, betrag, quantité, montant, cantidad, importe, 数量, 金額, 金额, 수량, installment*, parcelas, cuotas, taksit, 支払回数, 支払い回数, 할부
  ip address, mac address, wallet, address label, address name, address nickname, card nickname, address type, phone type, adres başlığı, landmark, ponto de referência, digicode, door code, gate code, access code, buzzer, portkod
  company size, company type, employees, industry, department, abteilung, 部署, suffix, tussenvoegsel, toevoeging, voorletters, delivery date, delivery time, =hh mm, pickup, arrival, departure, destination, airport, flughafen, aéroport, aeropuerto, check in, lieferdatum, date de livraison, お届け日, 配送日, 希望日, =age
  recovery code, backup code, recovery key, wiederherstellungscode, code de récupération, código de recuperación, kundenkarte*, bonuskarte, treuekarte, points card, store card, library card, prepaid code, memorable
  invoice number, invoice no, rechnungsnummer, numéro de commande, numéro de facture, número de pedido, número de factura, numero d'ordine, bestelnummer, numer zamówienia, номер заказа, 注文番号, 订单号, 訂單編號, 주문 번호, serial number
  how did you hear, how many, how long, years at, months at, anniversary, wedding, gift, geschenk*, cadeau*, regalo, prezent*, подар*, bio, about you, interphone, citofono, домофон, 공동 현관, 출입`);

/** What the user calls a saved address or card. */
export const ALIAS = new Phrases(`
  alias, label, nickname, title, save as, save this, bezeichnung, titel, libellé, intitulé, titre, etiqueta, apelido, identificação, etichetta, nazwa, название, başlığı, 登録名, ラベル, 别名, 別名, 标签, 별칭, 별명, 배송지명`);
