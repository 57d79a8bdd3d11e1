import { Phrases } from '../words.ts';

export const BILLING = new Phrases(`
  billing, bill, invoice, invoicing, rechnung*, facturation, facturación, factura, faturação, faturamento, cobrança, fatturazione, factuur*, rozliczeniow*, faktur*, számlázás*, facturare, laskutus*, χρέωσης
  платёжный адрес, плательщик*, выставления счёта, fatura, 請求, 账单, 帳單, 청구, बिलिंग, ใบแจ้งหนี้, เรียกเก็บเงิน, hóa đơn, penagihan`);

export const SHIPPING = new Phrases(`
  shipping, ship, delivery, deliver, liefer*, versand*, livraison, envío, entrega, spedizione, consegna, bezorg*, aflever*, verzend*, dostaw*, wysyłk*, doručovací, dodací, szállítás*, livrare, leverans*, levering*, toimitus*, αποστολής
  доставк*, teslimat, お届け, 配送, 送付先, 收货, 收貨, 收件, 배송, शिपिंग, डिलीवरी, จัดส่ง, giao hàng, nhận hàng, pengiriman`);

/** A third person's details, or a spare address. */
export const SOMEONE_ELSES = new Phrases(`
  friend, friends, colleague, emergency, next of kin, spouse, partner's, guardian, parent's, parents, mother, mothers, father, fathers, child's, manager, managers, supervisor, referee, referrer, referred, referring, gift recipient, invite*, teammate*, coworker*, co worker*, team member*
  alternate, alternative, secondary, backup, recovery, second email, other email, other phone, additional email, previous address, former
  freund*, notfall*, ami, amie, urgence, parrain, secours, amigo, amiga, emergencia, alternativo, secundario, amico, emergenza, vriend*, noodgeval*, znajomego, друга, резервн*, дополнительный телефон, arkadaş*, acil durum
  緊急, 紹介者, 友達, 友人, 保護者, 予備, 紧急, 推荐人, 推薦人, 好友, 备用, 備用, 비상, 추천인, 친구, 보호자, आपातकालीन, ฉุกเฉิน, khẩn cấp, darurat
  pet, child, children, baby, partner, wife, husband, doctor, physician, landlord, neighbor, neighbour, sponsor, witness, beneficiary, guarantor, second guest, guest 2, passenger 2, traveler 2, traveller 2, additional guest, hotel, school
  kindes, haustier*, partners, nachbar*, werber*, beschenkt*, enfant, conjoint, voisin, filleul, animal, hijo, hija, mascota, cónyuge, vecino, filho, indicou, figlio, coniuge, huisdier, buren, dziecka, polecając*, ребёнка, питомца, çocuğ*, お子様, お子さま, ペット, 配偶者, 孩子, 宠物, 자녀, 반려
  in memory of, in honour of, in honor of, assistant, accountant, teacher, employer phone, venue`);

/** Of a parcel this is the user or whoever they name; of an e-mail it is never the user. */
export const RECIPIENT = new Phrases(
  'recipient, their, send to, empfänger*, destinataire, destinatario, ontvanger, odbiorcy, получателя',
);

export const EITHER = new Phrases(
  'or, oder, ou, o, of, lub, nebo, eller, tai, или, veya, または, 或, 또는, hoặc, atau',
);

export const NEWSLETTER = new Phrases(`
  newsletter, subscribe, mailing list, infolettre, lettre d'information, boletín, nieuwsbrief, nyhetsbrev, рассылк*, bülten*, メルマガ, メールマガジン, ニュースレター, 订阅, 訂閱, 電子報, 뉴스레터`);

export const REPEAT = new Phrases(`
  confirm*, conf, cnf, repeat, retype, re type, reenter, re enter, again, verify, verification, =re, repass*, wiederhol*, bestätig*, erneut, nochmal*, répét*, retape*, ressaisi*, à nouveau, repetir, repite, repita, vuelve a, de nuevo, novamente
  conferma*, ripeti*, herhaal, bevestig*, nogmaals, opnieuw, powtórz, potwierd*, ponownie, znovu, potvr*, zopakujte, megerősít*, újra, ismét, bekräfta, upprepa, bekræft, gentag, bekreft, gjenta, vahvista, uudelleen, επιβεβαίωση, επανάληψη
  повтор*, подтвер*, ещё раз, підтверд*, tekrar*, onayla*, doğrula*, 確認, 再入力, もう一度, 确认, 再次, 重复, 重複, 확인, 재입력, 다시, पुष्टि, दोबारा, ยืนยัน, อีกครั้ง, xác nhận, nhập lại, konfirmasi, ulangi`);

export const KANA = new Phrases(
  '*kana, furigana, hiragana, yomi*, phonetic, ruby, フリガナ, ふりがな, カナ, かな, ヨミ, よみ, 読み, セイ, メイ, せい, めい',
);

export const LATIN = new Phrases('romaji, roman, latin, pinyin, ローマ字, 英字, 拼音, 英文, 영문, латиниц*');

export const WORK = new Phrases(`
  work, business, office, company, geschäftlich*, dienstlich*, professionnel*, trabajo, comercial, lavoro, aziendale, zakelijk*, służbow*, рабоч*, 勤務先, 会社, 工作, 公司, 직장, 회사`);

export const HOME = new Phrases(
  'home, personal, private, privat*, personnel*, domicile, festnetz, landline, fixe, fijo, fixo, fisso, домашн*, 自宅, 固定, 자택',
);

/** What a label, an attribute or a key may say besides, and mean the same. */
export const FILLERS = new Phrases(`
  please, enter, type, your, you, my, the, a, here, what is, what's, required, optional, select, choose, contact, customer, buyer, guest, member, profile, personal, primary, main, registered, recipient, recipient's, to
  bitte, ihr, ihre, ihren, dein, deine, deinen, eingeben, geben sie, ein, pflichtfeld, erforderlich, wählen, auswählen, des empfängers, votre, vos, saisissez, entrez, obligatoire, facultatif, du destinataire
  tu, su, sus, introduce, ingresa, escribe, obligatorio, opcional, del destinatario, seu, sua, digite, o, obrigatório, il tuo, inserisci, obbligatorio, uw, je, jouw, verplicht, twoje, twój, wpisz, podaj, vaše, ditt, dit
  ваше, ваш, ваша, введите, получателя, を入力, してください, ください, 必須, 任意, 全角, 半角, 漢字, お, ご, 登録, 常用, 请输入, 請輸入, 请填写, 请选择, 請選擇, 您的, 必填, 选填, 真实, 필수, 선택, 입력, 하세요, 해주세요, 을, 를
  आपका, अपना, दर्ज करें, กรุณากรอก, ของคุณ, ผู้รับ, nhập, của bạn, người nhận, masukkan, anda, penerima
  txt, tb, tbx, inp, input, fld, field, ctl, ddl, sel, form, frm, edit, text, box, value, data, info, details, checkout, order, signup, register, registration, reg`);

/** Small words that join the others, and the words that go with any date, code or line. */
export const JOINTS = new Phrases(`
  and, or, for, from, with, etc, name, date, code, line, box, full, current, mailing, postal, residential, permanent, best, daytime, valid, credit, debit
  und, oder, der, des, für, datum, del, los, las, dos, das, della, van, het, och, oraz, lub, или, дата, fecha, data, tarihi, completo, completa, complète, postale
  または, もしくは, 情報, 以降, 以下, 所在, 号码, 號碼, 번호, 番号, 주세요, dan, atau
  bis, até, hasta, tot, fino, address, adresse, sms`);
