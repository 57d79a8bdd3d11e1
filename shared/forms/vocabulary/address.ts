import { Phrases } from '../words.ts';

export const POSTAL_CODE = new Phrases(`
  zip, zipcode, zipcd, postal code, post code, =postal, pin code, eircode, plz, postleitzahl, code postal, =cp, =c p, npa, código postal, cod postal, =cep, cap, codice postale, codice di avviamento
  kod pocztowy, psč, irányítószám, cod poștal, postnummer, postnr, postinumero, ταχυδρομικός κώδικας, =τ κ, poštanski broj, индекс, індекс, пощенски код, posta kodu
  郵便番号, 〒, 邮编, 邮政编码, 郵遞區號, 郵政編碼, 우편 번호, पिन कोड, डाक कोड, รหัสไปรษณีย์, mã bưu*, kode pos`);

export const CITY = new Phrases(`
  city, town, suburb, locality, municipality, address level 2, ort, wohnort, stadt, ortschaft, ville, commune, localité, ciudad, localidad, población, municipio, cidade, localidade, città, comune, località
  plaats, woonplaats, stad, gemeente, miasto, miejscowość, město, obec, város, település, oraș, localitate, postort, =by, poststed, =sted, kaupunki, postitoimipaikka, paikkakunta, πόλη, =grad
  город, населённый пункт, місто, населений пункт, град, şehir, 市区町村, 市町村, 市区郡, 郡市区, 城市, =市, 鄉鎮市區, 도시, 시 군 구, शहर, เมือง, thành phố, kota, kabupaten
  postal town`);

export const REGION = new Phrases(`
  state, province, region, county, prefecture, pref, territory, address level 1, administrative area, bundesland, kanton, canton, département, provincia, estado, uf, comunidad autónoma, distrito federal, regione, provincie
  województwo, kraj region, megye, județ, län, fylke, maakunta, νομός, περιφέρεια, область, регион, =il, eyalet, 都道府県, 省, =州, 시 도, राज्य, จังหวัด, tỉnh, provinsi
  省份, 縣市, 都道府縣, 광역시
  =st, =prov`);

export const DISTRICT = new Phrases(`
  district, neighborhood, neighbourhood, address level 3, stadtteil, ortsteil, quartier, barrio, colonia, bairro, distrito, dzielnica, район, ilçe, =区, 区县, 区 县, 县 区, 鄉鎮, =區, ज़िला, जिला, อำเภอ, เขต, quận, huyện, kecamatan`);

export const COUNTRY = new Phrases(`
  country, ctry, cntry, =nation, land, lieferland, pays, país, paese, nazione, kraj, państwo, země, =stát, krajina, ország, țară, maa, χώρα, država, страна, страну, країна, държава, ülke*
  =国, 国名, 国 地域, 国または地域, の国, 国家, 國家, 국가, =나라, देश, ประเทศ, quốc gia, negara`);

export const LINE_3 = new Phrases('line 3, address 3, addr 3, street 3, adresse 3, zeile 3, ligne 3, línea 3, 住所 3');

/** The second line, called by its number. */
export const LINE_2 = new Phrases(`
  line 2, address 2, addr 2, add 2, street 2, address two, line two, second line, adresse 2, zeile 2, ligne 2, línea 2, dirección 2, linha 2, endereço 2, riga 2, indirizzo 2, regel 2, adres 2, rad 2, строка 2, satırı 2
  住所 2, 地址 2, 주소 2, पंक्ति 2, บรรทัดที่ 2, dòng 2, baris 2`);

/** The second line, called by what goes in it. */
export const FLAT = new Phrases(`
  apartment, apt, suite, unit, flat, floor, building, additional address, address continued, extended address, address extra, adresszusatz, =zusatz, wohnung, etage, stockwerk
  complément, appartement, bâtiment, piso, puerta, apartamento, depto, complemento, andar, interno, scala, appartamento, mieszkani*, lokalu, emelet, lägenhet*, leilighet, c o
  квартира, кв, офис, daire, 建物, マンション, 部屋番号, ビル名, アパート, 楼层, 樓層, 상세 주소, 나머지 주소, अपार्टमेंट, อาคาร, ชั้น, căn hộ`);

export const HOUSE_NUMBER = new Phrases(`
  house number, house no, house nr, house num, street number, street no, street nr, building number, hausnummer, haus nr, hnr, numéro de rue, numéro de voie, n de rue, número exterior, número de casa, número da porta, número de calle, civico
  huisnummer, huis nr, numer domu, nr domu, numer budynku, nr budynku, číslo popisné, číslo domu, házszám, husnummer, husnr, gatunummer, =дом, номер дома, =будинок, kapı no, bina no, 门牌号, मकान नंबर, บ้านเลขที่, số nhà, nomor rumah`);

export const NUMBER = new Phrases(
  'number, no, nr, num, =n, nummer, numéro, número, numer, číslo, номер, αριθμός, =番号, =号码, =번호',
);

export const STREET = new Phrases(`
  street, road, line 1, *straße, *strasse, str, rue, voie, calle, rua, logradouro, avenida, via, straat*, ulica, ulice, utca, strada, gata, gatuadress, vej*, gade, gate, katuosoite, οδός, улица, вулиця, sokak, cadde
  番地, 町名, 丁目, 街道, 路街, 巷弄, 详细地址, 詳細地址, 도로명, सड़क, गली, ถนน, đường, jalan
  =丁目番地, 街道地址`);

export const ADDRESS = new Phrases(`
  address, addr, adress*, *adresse, *anschrift, dirección, domicilio, endereço, morada, indirizzo, *adres, adresa, cím, *osoite, διεύθυνση, адрес, адреса
  住所, 地址, 주소, पता, ที่อยู่, địa chỉ, alamat`);

/** The rest of an address, after a field that holds its start. */
export const FURTHER = new Phrases(`
  additional, further, more, extra, other, continued, cont, detail*, weitere, zusätzlich*, suite, adicional, aggiuntiv*, dodatkow*, дополнительн*, それ以降, その他, 以降, 详细, 詳細, 상세`);
