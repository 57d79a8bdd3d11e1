/** Choices that mean the same, a row for each. Where a value fits two options, the earlier word wins. */
const rows = (table: string): string[][] =>
  table
    .trim()
    .split(/\s*\n\s*/)
    .map((row) => row.split(', '));

export const HONORIFICS = rows(`
  Mr, Mister, Herr, Monsieur, M., Señor, Sr., Don, Senhor, Signor, Signore, Sig., Dhr., De heer, Meneer, Heer, Pan, Господин, Bay, 先生, श्री, นาย, Ông, Bapak, Tuan
  Ms, Frau, Madame, Mme, Señora, Sra., Doña, Senhora, Signora, Sig.ra, Mevr., Mevrouw, Mw., Pani, Госпожа, Bayan, 女士, सुश्री, Bà, Ibu
  Mrs, Frau, Madame, Mme, Señora, Sra., Doña, Senhora, Signora, Sig.ra, Mevr., Mevrouw, Mw., Pani, Госпожа, Bayan, 女士, श्रीमती, นาง, Bà, Ibu, Nyonya
  Miss, Mademoiselle, Mlle, Señorita, Srta., Signorina, 小姐, นางสาว, Nona, Frau, Madame, Mme, Mevrouw
  Dr, Doctor, Doktor, Docteur, Dott.`);

export const GENDERS = rows(`
  male, man, männlich, Mann, homme, masculin, hombre, masculino, homem, uomo, maschio, maschile, mężczyzna, muž, férfi, mand, mies, άνδρας, мужской, чоловіча, erkek, 男性, 男, 남성, 남자, 남, पुरुष, ชาย, nam, laki-laki, pria, m
  female, woman, weiblich, Frau, femme, féminin, mujer, femenino, feminino, mulher, donna, femmina, femminile, vrouw, kobieta, žena, nő, kvinna, kvinde, kvinne, nainen, γυναίκα, женский, жіноча, kadın, 女性, 女, 여성, 여자, 여, महिला, หญิง, nữ, perempuan, wanita, f
  other, non-binary, diverse, divers, autre, otro, outro, altro, anders, inna, другой, diğer, その他, 其他, 기타, x`);

export const CARD_TYPES = rows(`
  American Express, Amex
  Mastercard, Master, MC
  Diners Club, Diners
  UnionPay, China UnionPay, 银联, 銀聯`);

export const YES_AND_NO = rows(`
  true, yes, on, 1, checked, y, ja, oui, sí, sim, tak, ano, igen, da, kyllä, ναι, да, так, evet, はい, 是, 예, 네, हाँ, ใช่, có, ya
  false, no, off, 0, unchecked, n, nein, non, não, nee, nie, ne, nem, nu, nej, nei, ei, όχι, нет, ні, hayır, いいえ, 否, 아니요, 아니오, नहीं, ไม่, không, tidak`);

/** `Intl` knows no subdivisions. These are the ones that lists show by code, or in two languages. */
export const REGIONS = `
  AL Alabama; AK Alaska; AZ Arizona; AR Arkansas; CA California; CO Colorado; CT Connecticut; DE Delaware; DC District of Columbia; FL Florida; GA Georgia
  HI Hawaii; ID Idaho; IL Illinois; IN Indiana; IA Iowa; KS Kansas; KY Kentucky; LA Louisiana; ME Maine; MD Maryland; MA Massachusetts; MI Michigan
  MN Minnesota; MS Mississippi; MO Missouri; MT Montana; NE Nebraska; NV Nevada; NH New Hampshire; NJ New Jersey; NM New Mexico; NY New York
  NC North Carolina; ND North Dakota; OH Ohio; OK Oklahoma; OR Oregon; PA Pennsylvania; PR Puerto Rico; RI Rhode Island; SC South Carolina
  SD South Dakota; TN Tennessee; TX Texas; UT Utah; VT Vermont; VA Virginia; WA Washington; WV West Virginia; WI Wisconsin; WY Wyoming
  AB Alberta; BC British Columbia/Colombie-Britannique; MB Manitoba; NB New Brunswick/Nouveau-Brunswick; NL Newfoundland and Labrador/Terre-Neuve-et-Labrador
  NS Nova Scotia/Nouvelle-Écosse; NT Northwest Territories; NU Nunavut; ON Ontario; PE Prince Edward Island; QC Quebec; SK Saskatchewan; YT Yukon
  ACT Australian Capital Territory; NSW New South Wales; NT Northern Territory; QLD Queensland; SA South Australia; TAS Tasmania; VIC Victoria; WA Western Australia
  AC Acre; AL Alagoas; AP Amapá; AM Amazonas; BA Bahia; CE Ceará; DF Distrito Federal; ES Espírito Santo; GO Goiás; MA Maranhão; MT Mato Grosso
  MS Mato Grosso do Sul; MG Minas Gerais; PA Pará; PB Paraíba; PR Paraná; PE Pernambuco; PI Piauí; RJ Rio de Janeiro; RN Rio Grande do Norte
  RS Rio Grande do Sul; RO Rondônia; RR Roraima; SC Santa Catarina; SP São Paulo; SE Sergipe; TO Tocantins
  BW Baden-Württemberg; BY Bayern/Bavaria; BE Berlin; BB Brandenburg; HB Bremen; HH Hamburg; HE Hessen/Hesse; MV Mecklenburg-Vorpommern
  NI Niedersachsen/Lower Saxony; NW Nordrhein-Westfalen/North Rhine-Westphalia; RP Rheinland-Pfalz/Rhineland-Palatinate; SL Saarland; SN Sachsen/Saxony
  ST Sachsen-Anhalt/Saxony-Anhalt; SH Schleswig-Holstein; TH Thüringen/Thuringia
  北海道 Hokkaido; 青森県 Aomori; 岩手県 Iwate; 宮城県 Miyagi; 秋田県 Akita; 山形県 Yamagata; 福島県 Fukushima; 茨城県 Ibaraki; 栃木県 Tochigi; 群馬県 Gunma
  埼玉県 Saitama; 千葉県 Chiba; 東京都 Tokyo; 神奈川県 Kanagawa; 新潟県 Niigata; 富山県 Toyama; 石川県 Ishikawa; 福井県 Fukui; 山梨県 Yamanashi; 長野県 Nagano
  岐阜県 Gifu; 静岡県 Shizuoka; 愛知県 Aichi; 三重県 Mie; 滋賀県 Shiga; 京都府 Kyoto; 大阪府 Osaka; 兵庫県 Hyogo; 奈良県 Nara; 和歌山県 Wakayama; 鳥取県 Tottori
  島根県 Shimane; 岡山県 Okayama; 広島県 Hiroshima; 山口県 Yamaguchi; 徳島県 Tokushima; 香川県 Kagawa; 愛媛県 Ehime; 高知県 Kochi; 福岡県 Fukuoka; 佐賀県 Saga
  長崎県 Nagasaki; 熊本県 Kumamoto; 大分県 Oita; 宮崎県 Miyazaki; 鹿児島県 Kagoshima; 沖縄県 Okinawa`
  .trim()
  .split(/\s*[;\n]\s*/)
  .map((row) => row.replace(' ', '/').split('/'));
