import { aside, link, list, paragraphs, site, slug, table, terms } from './page.ts';

export const clips = site('clips', 'ClipStream', { menu: { Trending: '/', Channels: '/channels', Upload: '/upload' } });
const VIDEOS = [
  ['Restoring a 1962 Vespa in ten minutes', 'Garage Hours', '1,284,903', '48,211', '14 March 2025'],
  ['Reacting to the Vespa restoration', 'Two Wheels Talk', '92,417', '3,065', '2 April 2025'],
  ['Restoring a rusty bench vice', 'Garage Hours', '655,120', '21,780', '9 January 2025'],
].map(([title, channel, views, likes, date], at) => ({
  title,
  channel,
  views,
  likes,
  date,
  path: `/watch/v${at + 71}k`,
}));
const videos = VIDEOS.map((video) =>
  clips.add(
    video.path,
    video.title,
    `<div style="height:240px;background:#222"></div><p>A video from <a href="/channels">${video.channel}</a>, filmed in one take and cut down, with every tool and part that was used listed in the notes below it.</p>
    <p>312,000 subscribers</p><p><span>${video.views} views</span> · <span>Published ${video.date}</span></p>
    <p><button>${video.likes} likes</button> <button>Share</button> <button>Save</button></p>
    <h2>1,907 comments</h2>${list(['So satisfying to watch. <small>214 likes</small>', 'What paint is that? <small>37 likes</small>'])}`,
    aside(
      'Up next',
      VIDEOS.filter((other) => other !== video).map(
        ({ path, title, views }) => `<a href="${path}">${title}</a> ${views} views`,
      ),
    ),
  ),
);
clips.add('/', 'Trending videos', list(videos.map(link)));

export const laptops = site('laptops', 'Laptop Lab', {
  menu: { Reviews: '/', Deals: '/deals', 'How we test': '/method' },
});
const reviews = [
  ['Aster 13', '£849', '1.12 kg', '14 hours', '£999'],
  ['Borealis Pro', '£1,399', '1.68 kg', '11 hours', '£1,549'],
  ['Cirrus Go', '£529', '1.35 kg', '9 hours', '£599'],
  ['Dune Max', '£1,899', '2.41 kg', '6 hours', '£2,099'],
].map(([name, Price, Weight, battery, launch]) =>
  laptops.add(
    `/reviews/${slug(name)}`,
    `${name} review`,
    `${paragraphs(`We used the ${name} for a month. The keyboard is firm, the screen is bright and the fans are rarely heard.`, `Last year's model launched at ${launch}.`)}
    <h2>Specifications</h2>${terms({ Price, Weight, 'Battery life': battery, Memory: '16 GB', Warranty: '2 years' })}`,
    aside('Deals', ['<a href="/deals">Padded sleeve, now £24</a>']),
  ),
);
laptops.add(
  '/',
  'Laptop reviews',
  list(reviews.map((review) => `${link(review)}<p>Our verdict after a month of use.</p>`)),
);

export const cars = site('xe', 'Xe Việt', {
  lang: 'vi',
  menu: { 'Bảng giá': '/', 'Đánh giá': '/danh-gia', 'Tin tức': '/tin-tuc' },
  legal: ['Liên hệ', 'Điều khoản'],
});
const prices = [
  ['Lotus S5', '689.000.000', '794.017.000', '780.237.000', '761.237.000'],
  ['Lotus S3', '459.000.000', '536.417.000', '527.237.000', '508.237.000'],
].map(([name, listed, hanoi, saigon, danang]) =>
  cars.add(
    `/gia-xe/${slug(name)}`,
    `Giá xe ${name}: niêm yết và lăn bánh`,
    `${paragraphs(`${name} là mẫu xe gầm cao năm chỗ, được lắp ráp trong nước và bảo hành năm năm.`, `Giá niêm yết của xe là ${listed} đồng.`)}
    <h2>Giá lăn bánh ${name}</h2>${table('Khu vực|Phí trước bạ|Giá lăn bánh', `Hà Nội|12%|${hanoi} đồng`, `TP. Hồ Chí Minh|10%|${saigon} đồng`, `Đà Nẵng|10%|${danang} đồng`)}
    ${paragraphs('Giá trên chưa gồm ưu đãi của đại lý.')}`,
    aside('Tin liên quan', ['<a href="/tin-tuc">Xe cũ dưới 300.000.000 đồng đáng mua</a>']),
  ),
);
cars.add('/', 'Bảng giá xe mới nhất', list(prices.map(link)));

export const grid = site('grid', 'Holm Wind Co-op', {
  menu: { Dashboard: '/', Members: '/members', Reports: '/reports' },
});
grid.add(
  '/',
  'Turbine dashboard',
  () => `${paragraphs('Three turbines, owned by 640 members.')}<canvas id="dial" width="560" height="160"></canvas>
  ${paragraphs('The record for one day is 9,120 kWh.')}<script>const pen = dial.getContext('2d');
  pen.fillStyle = '#fff'; pen.fillRect(0, 0, 560, 160); pen.fillStyle = '#000'; pen.font = '32px sans-serif';
  pen.fillText('Generated today: ' + 2 * 2693 + ' kWh', 20, 90)</script>`,
);
